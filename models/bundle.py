"""A folder of models trained on one ontology: the shipped one, or one from `molkind train`."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from molkind.base.errors import MolkindError
from molkind.base.extras import require
from molkind.base.files import read_versioned
from molkind.chem.molecule import Molecule
from molkind.models.guided import GuidedNetwork, Matches
from molkind.models.network import OnnxNetwork
from molkind.models.novelty import unseen_shares
from molkind.models.predictor import Predictor, Probabilities
from molkind.models.stored import CARD, load_array, read_card
from molkind.ontology.hierarchy import Hierarchy

FORMAT = 1
SHIPPED = Path(__file__).with_name("weights")
MANIFEST, HIERARCHY, ENVIRONMENTS = "bundle.json", "hierarchy.json", "environments.npy"
# An atom drove a class if its effect is at least this share of the largest.
_DRIVING = 0.3

Model = Predictor | GuidedNetwork


class Bundle:
    """The models of a folder, with the classes that they were trained for."""

    def __init__(self, folder: Path = SHIPPED) -> None:
        if not (folder / MANIFEST).is_file():
            raise MolkindError(f"{folder} holds no models: make some with `molkind train`")
        manifest = read_versioned(folder / MANIFEST, FORMAT)
        self.folder = folder
        self.release: str | None = manifest["release"]
        self.ontology_digest: str = manifest["ontology_digest"]
        self.class_ids: list[str] = list(manifest["members"])
        self.members: NDArray[np.int64] = np.array(list(manifest["members"].values()))
        self.predictors = [open_model(card.parent) for card in sorted(folder.glob(f"*/{CARD}"))]
        if not self.predictors:
            raise MolkindError(f"{folder} holds no finished model: run `molkind train` again")
        versions = " ".join(f"{one.name}={one.version}" for one in self.predictors)
        self.version = hashlib.sha256(versions.encode()).hexdigest()[:12]

    @cached_property
    def hierarchy(self) -> Hierarchy:
        """The classes and all that lie above them."""
        return Hierarchy.load(self.folder / HIERARCHY)

    def novelty(self, molecules: Sequence[Molecule]) -> NDArray[np.float32]:
        """The share of each molecule's atom environments that no training molecule has."""
        return unseen_shares(self._environments, molecules)

    def driving_atoms(self, molecule: Molecule, class_ids: Sequence[str]) -> list[tuple[int, ...]]:
        """For each class, the atoms that raised its probability most. There may be none."""
        effects = np.zeros((len(molecule.atoms), len(class_ids)))
        for predictor in self.predictors:
            if isinstance(predictor, OnnxNetwork):
                own = predictor.atom_effects(molecule, class_ids)
                # Scaled, as the graph network piles a whole group's effect onto one atom.
                effects += own / np.abs(own).max(axis=0).clip(1e-6)
        driving = (effects > 0) & (effects >= _DRIVING * effects.max(axis=0))
        return [tuple(np.flatnonzero(column).tolist()) for column in driving.T]

    @cached_property
    def _environments(self) -> NDArray[np.uint32]:
        return load_array(self.folder / ENVIRONMENTS)


def predict(model: Model, molecules: Sequence[Molecule], matches: Matches) -> Probabilities:
    """Molecules by the model's classes. Only a guided network is told the programs' verdicts."""
    if isinstance(model, GuidedNetwork):
        return model.predict(molecules, matches)
    return model.predict(molecules)


def open_model(folder: Path) -> Model:
    """The model in a folder of its own."""
    kind = read_card(folder)["kind"]
    if kind == "guided":
        return GuidedNetwork(folder)
    if kind in ("fingerprint", "graph"):
        return OnnxNetwork(folder)
    if kind in ("electra", "lstm"):
        require("train", "torch", "transformers")
        from molkind.models.training.sequences import SequenceModel

        return SequenceModel(folder)
    require("train", "skops")
    from molkind.models.training.baselines import Baseline

    return Baseline(folder)
