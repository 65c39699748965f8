"""The published method: a random forest on three fingerprints and 17 descriptors, with SMOTE."""

from collections.abc import Sequence

import numpy as np
from imblearn.over_sampling import SMOTE
from numpy.typing import NDArray
from rdkit.Chem import Descriptors, MACCSkeys, rdFingerprintGenerator
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

from molkind.atc.similarity import Matrix
from molkind.chem.molecule import Molecule

_DESCRIPTORS = (
    *("MolWt", "MolLogP", "MolMR", "TPSA", "LabuteASA", "FractionCSP3", "HeavyAtomCount"),
    *("NumHDonors", "NumHAcceptors", "NumRotatableBonds", "NumHeteroatoms", "NumValenceElectrons"),
    *("RingCount", "NumAromaticRings", "NumAliphaticRings", "NumSaturatedRings", "NHOHCount"),
)
_NEIGHBOURS = 5
Table = NDArray[np.float32]


def forest_features(molecules: Sequence[Molecule]) -> Table:
    """MACCS keys, ECFP4 (1,024), RDKit fingerprints (2,048) and the descriptors."""
    morgan = rdFingerprintGenerator.GetMorganGenerator(2, fpSize=1024)
    paths = rdFingerprintGenerator.GetRDKitFPGenerator(fpSize=2048)
    rows = [
        np.concatenate(
            [
                MACCSkeys.GenMACCSKeys(one.mol).ToList(),
                morgan.GetFingerprintAsNumPy(one.mol),
                paths.GetFingerprintAsNumPy(one.mol),
                [getattr(Descriptors, name)(one.mol) for name in _DESCRIPTORS],
            ]
        )
        for one in molecules
    ]
    return np.array(rows, dtype=np.float32)


def forest_probabilities(training: Table, labels: NDArray[np.bool_], scored: Table) -> Matrix:
    """Oversample the training rows alone, fit, and give each code's share of the votes."""
    forest = _forest().fit(*_oversampled(training, labels))
    chances = np.zeros((len(scored), labels.shape[1]))
    chances[:, forest.classes_] = forest.predict_proba(scored)
    return chances


def leaky_accuracy(table: Table, labels: NDArray[np.bool_]) -> float:
    """As published: oversample, then split, so that blends of scored drugs are trained on."""
    rows, codes = _oversampled(table, labels)
    training, scored, known, right = train_test_split(rows, codes, test_size=0.2, random_state=0)
    return float(_forest().fit(training, known).score(scored, right))


def _forest() -> RandomForestClassifier:
    return RandomForestClassifier(200, max_depth=16, random_state=0, n_jobs=-1)


def _oversampled(table: Table, labels: NDArray[np.bool_]) -> tuple[Table, NDArray[np.intp]]:
    """A row for each code of each drug, then SMOTE for the codes that have enough drugs."""
    rows, codes = np.nonzero(labels)
    counts = labels.sum(axis=0)
    sizes = {int(code): int(counts.max()) for code in np.flatnonzero(counts > _NEIGHBOURS)}
    smote = SMOTE(sampling_strategy=sizes, k_neighbors=_NEIGHBOURS, random_state=0)
    resampled: tuple[Table, NDArray[np.intp]] = smote.fit_resample(table[rows], codes)
    return resampled
