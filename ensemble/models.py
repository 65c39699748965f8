"""The learned models that an answer consults: a bundle's, and any from outside."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

import numpy as np

from molkind.base.errors import MolkindError
from molkind.chem.molecule import Molecule
from molkind.models.bundle import SHIPPED, Bundle, Model, predict
from molkind.models.guided import GuidedNetwork, Matches
from molkind.models.novelty import UNFAMILIAR
from molkind.models.predictor import Probabilities

Panel = Literal["joint", "neural", "guided"]


def panels_of(bundle: Bundle) -> dict[Panel, list[Model]]:
    """The sets of a bundle's models that are asked together. Each has a combiner of its own.

    They are all the models, those that need no programs and, if there is one, the guided network.
    """
    guided: list[Model] = [one for one in bundle.predictors if isinstance(one, GuidedNetwork)]
    panels: dict[Panel, list[Model]] = {
        "joint": bundle.predictors,
        "neural": [one for one in bundle.predictors if one not in guided],
    }
    return panels | {"guided": guided} if guided else panels


class Models:
    """A predictor that fails on a molecule abstains on it.

    `own` are those of the bundle's models that the `panel` asks.
    """

    def __init__(self, folder: Path | None, panel: Panel, outside: Sequence[str] = ()) -> None:
        self.bundle = Bundle(folder or SHIPPED)
        self.panel = panel if panel in panels_of(self.bundle) else "joint"
        self.own = panels_of(self.bundle)[self.panel]
        if not self.own:
            raise MolkindError(
                f"{self.bundle.folder} has no model that answers without programs: "
                "train one with --model fingerprint"
            )
        self.predictors = list(self.own)
        if outside:
            from molkind.models.outside import open_predictor

            self.predictors += map(open_predictor, outside)
        self.names = [one.name for one in self.predictors]
        if len({*self.names, "programs"}) <= len(self.names):
            raise MolkindError(f"predictors need names of their own: {', '.join(self.names)}")

    def predict(
        self, molecules: Sequence[Molecule], matches: Matches
    ) -> tuple[Mapping[str, Probabilities], list[list[str]]]:
        """Each predictor's probabilities by its name, and each molecule's warnings.

        `matches` must come from all the programs, since a guided network reads them.
        """
        warnings: list[list[str]] = [[] for _ in molecules]
        tables = {one.name: _asked(one, molecules, matches, warnings) for one in self.predictors}
        for one in self.predictors:
            for notes, molecule in zip(warnings, molecules, strict=True):
                if hasattr(one, "caveat") and (caveat := one.caveat(molecule)):
                    notes.append(f"the model {one.name} {caveat}")
        return tables, warnings

    def unfamiliar(self, molecules: Sequence[Molecule]) -> list[bool]:
        """Whether each molecule is unlike anything that the models were trained on."""
        return [share >= UNFAMILIAR for share in self.bundle.novelty(molecules).tolist()]


def _asked(
    predictor: Model, molecules: Sequence[Molecule], matches: Matches, warnings: list[list[str]]
) -> Probabilities:
    shape = (len(molecules), len(predictor.class_ids))
    if not molecules:
        return np.empty(shape, dtype=np.float32)
    try:
        table = np.asarray(predict(predictor, molecules, matches), dtype=np.float32)
        if table.shape != shape or (table < 0).any() or (table > 1).any():
            raise ValueError("it must give one probability per molecule and class")
        return table
    except MolkindError:
        raise  # Damaged weights are no fault of the molecule.
    except Exception as error:
        if len(molecules) > 1:
            each = zip(molecules, matches, warnings, strict=True)
            return np.concatenate(
                [_asked(predictor, [one], [yes], [own]) for one, yes, own in each]
            )
        warnings[0].append(f"the model {predictor.name} failed and abstains: {error!r}")
        return np.full(shape, np.nan, dtype=np.float32)
