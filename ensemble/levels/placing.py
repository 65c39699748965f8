"""Gives each molecule its path of three levels."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from molkind.chem.generic import instances
from molkind.chem.molecule import Molecule
from molkind.ensemble.levels.counts import Levels
from molkind.ensemble.levels.origin import NO_PATHWAY, OriginModel, Weights
from molkind.ensemble.levels.parent import neutral_parent
from molkind.ensemble.levels.tree import shipped_tree
from molkind.ensemble.programs import Programs

ORIGIN_REASON = "resembles the natural products of this family, by a model of NPClassifier's labels"
# The first levels that each of NPClassifier's pathways covers.
PATHWAYS = {
    "Alkaloids": ("alkaloids",),
    "Amino acids and Peptides": ("amino acids and peptides",),
    "Carbohydrates": ("carbohydrates", "nucleosides and nucleotides"),
    "Fatty acids": ("fatty acyls", "glycerolipids", "glycerophospholipids", "sphingolipids"),
    "Polyketides": ("polyketides",),
    "Shikimates and Phenylpropanoids": ("phenylpropanoids",),
    "Terpenoids": ("terpenoids", "steroids"),
}
_SURELY_NO_PATHWAY = 0.9
_NOT_CARBON = "[!#6;!#1]"


class Placement(NamedTuple):
    """A molecule's levels, and what the origin model adds to its classes.

    `families` are the classes on the path that origin defines, each with the model's probability.
    `synthetic` says that the model is sure of no natural pathway.
    """

    levels: Levels
    families: dict[str, float]
    synthetic: bool


class Placer:
    """A path rests on the programs and the origin model alone, so no method changes it."""

    def __init__(self, programs: Programs) -> None:
        self._programs = programs
        self._tree = shipped_tree()
        self._model = OriginModel(Weights.load())
        self._asked = frozenset(self._tree.facts() & programs.records.keys())

    def place(
        self, molecules: Sequence[Molecule], said: Mapping[str, Collection[str]]
    ) -> list[Placement]:
        """One placement for each molecule.

        `said` has, by SMILES, the yeses for any molecules that all the programs have run on.
        """
        groups = [instances(one) or [one] if "*" in one.smiles else [one] for one in molecules]
        parents = [neutral_parent(one) for group in groups for one in group]
        new = {one.smiles: one for one in parents if one.smiles not in said}
        outcomes = self._programs.members(list(new.values()), self._asked) if new else []
        also = {smiles: one.verdicts.keys() for smiles, one in zip(new, outcomes, strict=True)}
        placed = (
            self._placed(one, (also if one.smiles in new else said)[one.smiles], labels)
            for one, labels in zip(parents, self._model.labels(parents), strict=True)
        )
        placements = []
        for molecule, group in zip(molecules, groups, strict=True):
            own = list(islice(placed, len(group)))
            if "*" in molecule.smiles:
                placements.append(Placement(_shared([one.levels for one in own]), {}, False))
            elif molecule.charge or "." in molecule.smiles:
                # ChEBI files an ion or a salt apart from its parent's family.
                placements.append(own[0]._replace(families={}))
            else:
                placements.append(own[0])
        return placements

    def _placed(
        self, parent: Molecule, yes: Collection[str], labels: dict[str, float]
    ) -> Placement:
        path = self._tree.path(parent, {*yes, *labels})
        families = {}
        # A hydrocarbon is a terpene, which ChEBI keeps apart from the terpenoids.
        if path[0].name in PATHWAYS.get(next(iter(labels), ""), ()) and parent.has(_NOT_CARBON):
            chances = list(labels.values())
            families = {
                node.family: chances[min(depth, len(chances) - 1)]
                for depth, node in enumerate(path)
                if node.family
            }
        synthetic = labels.get(NO_PATHWAY, 0) >= _SURELY_NO_PATHWAY
        return Placement(_padded([node.name for node in path]), families, synthetic)


def _shared(paths: list[Levels]) -> Levels:
    """A generic structure's path: as far down as most of its instances go together."""
    [(first, _)] = Counter(path[0] for path in paths).most_common(1)
    for depth in (3, 2):
        [(start, count)] = Counter(path[:depth] for path in paths).most_common(1)
        if 2 * count > len(paths) and (depth == 2 or count == len(paths)):
            return _padded(list(start))
    return _padded([first])


def _padded(names: list[str]) -> Levels:
    first, second, third, *_ = *names, names[-1], names[-1]
    return first, second, third
