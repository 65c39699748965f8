"""Classical classifiers on RDKit's path fingerprint, trained on a balanced sample."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import skops.io
from numpy.typing import NDArray
from rdkit.Chem import rdFingerprintGenerator
from sklearn.calibration import CalibratedClassifierCV
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from molkind.chem.molecule import Molecule, perception
from molkind.models.predictor import Probabilities
from molkind.models.stored import StoredModel
from molkind.models.training.dataset import Dataset

_FILE = "classifier.skops"
_GENERATOR = rdFingerprintGenerator.GetRDKitFPGenerator(fpSize=1024, maxPath=5)
# Beyond what skops trusts by default, these are the only types that a file may name.
_TRUSTED = [
    "sklearn.calibration._CalibratedClassifier",
    "sklearn.calibration._SigmoidCalibration",
    "sklearn.calibration._TemperatureScaling",
    "sklearn.tree._tree.Tree",
]


class Baseline(StoredModel):
    """Shares a probability of 1 among its classes, as each training molecule had one class."""

    def predict(self, molecules: Sequence[Molecule]) -> Probabilities:
        """Molecules by classes."""
        if not molecules:
            return np.zeros((0, len(self.class_ids)), dtype=np.float32)
        return np.asarray(self._classifier.predict_proba(_bits(molecules)), dtype=np.float32)

    @cached_property
    def _classifier(self) -> Any:
        return skops.io.load(self.folder / _FILE, trusted=_TRUSTED)


def train_baseline(kind: str, sample: Dataset, seed: int, folder: Path) -> None:
    """Fit a classifier to a sample made by `balanced`, and write it into the folder."""
    classifier = {
        "logistic-regression": LogisticRegression(max_iter=300),
        "random-forest": RandomForestClassifier(random_state=seed),
        "decision-tree": DecisionTreeClassifier(random_state=seed),
        "nearest-neighbours": KNeighborsClassifier(algorithm="brute"),
        "naive-bayes": BernoulliNB(),
        "lda": LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.2),
        "svm": CalibratedClassifierCV(SVC(C=10), method="temperature", cv=3, ensemble=False),
    }[kind]
    classes = len(sample.class_ids)
    targets = np.repeat(np.arange(classes), len(sample.train) // classes)
    classifier.fit(_bits(sample.molecules(sample.train)), targets)
    skops.io.dump(classifier, folder / _FILE, compression=8)


def _bits(molecules: Sequence[Molecule]) -> NDArray[np.float32]:
    return np.array([_fingerprint(molecule) for molecule in molecules], dtype=np.float32)


@perception
def _fingerprint(molecule: Molecule) -> NDArray[np.uint8]:
    return np.asarray(_GENERATOR.GetFingerprintAsNumPy(molecule.mol))
