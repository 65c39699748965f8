"""The learned models that an answer consults: a bundle's, and any from outside."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from molkind.base.errors import MolkindError
from molkind.chem.molecule import Molecule
from molkind.models.bundle import SHIPPED, Bundle
from molkind.models.novelty import UNFAMILIAR
from molkind.models.predictor import Predictor, Probabilities


class Models:
    """A predictor that fails on a molecule abstains on it."""

    def __init__(self, folder: Path | None = None, outside: Sequence[str] = ()) -> None:
        self.bundle = Bundle(folder or SHIPPED)
        self.predictors = list(self.bundle.predictors)
        if outside:
            from molkind.models.outside import open_predictor

            self.predictors += map(open_predictor, outside)
        self.names = [one.name for one in self.predictors]
        if len({*self.names, "programs"}) <= len(self.names):
            raise MolkindError(f"predictors need names of their own: {', '.join(self.names)}")

    def predict(
        self, molecules: Sequence[Molecule]
    ) -> tuple[Mapping[str, Probabilities], list[list[str]]]:
        """Each predictor's probabilities by its name, and each molecule's warnings."""
        warnings: list[list[str]] = [[] for _ in molecules]
        tables = {one.name: _asked(one, molecules, warnings) for one in self.predictors}
        for one in self.predictors:
            for notes, molecule in zip(warnings, molecules, strict=True):
                if hasattr(one, "caveat") and (caveat := one.caveat(molecule)):
                    notes.append(f"the model {one.name} {caveat}")
        return tables, warnings

    def unfamiliar(self, molecules: Sequence[Molecule]) -> list[bool]:
        """Whether each molecule is unlike anything that the models were trained on."""
        return [share >= UNFAMILIAR for share in self.bundle.novelty(molecules).tolist()]


def _asked(
    predictor: Predictor, molecules: Sequence[Molecule], warnings: list[list[str]]
) -> Probabilities:
    shape = (len(molecules), len(predictor.class_ids))
    if not molecules:
        return np.empty(shape, dtype=np.float32)
    try:
        table = np.asarray(predictor.predict(molecules), dtype=np.float32)
        if table.shape != shape or (table < 0).any() or (table > 1).any():
            raise ValueError("it must give one probability per molecule and class")
        return table
    except MolkindError:
        raise  # Damaged weights are no fault of the molecule.
    except Exception as error:
        if len(molecules) > 1:
            pairs = zip(molecules, warnings, strict=True)
            return np.concatenate([_asked(predictor, [one], [own]) for one, own in pairs])
        warnings[0].append(f"the model {predictor.name} failed and abstains: {error!r}")
        return np.full(shape, np.nan, dtype=np.float32)
