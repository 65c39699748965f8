"""Gives each molecule its path of three levels."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import islice, repeat
from typing import NamedTuple

from molkind.chem.generic import instances
from molkind.chem.molecule import Molecule
from molkind.ensemble.levels.counts import Levels, padded
from molkind.ensemble.levels.origin import NO_PATHWAY, OriginModel, Weights
from molkind.ensemble.levels.parent import neutral_parent
from molkind.ensemble.levels.tree import AskedFacts, Node, shipped_tree
from molkind.ensemble.programs import Programs
from molkind.programs.runner import Runner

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

# By SMILES, the programs that say yes to a molecule that all of them have run on.
Said = Mapping[str, Collection[str]]


class Placement(NamedTuple):
    """A molecule's levels, and what the origin model adds to its classes.

    `families` are the classes on the path that origin defines, each with the model's probability.
    `synthetic` says that the model is sure of no natural pathway.
    """

    levels: Levels
    families: dict[str, float]
    synthetic: bool


class Placer:
    """A path rests on the shipped programs and the origin model alone: no option changes it."""

    def __init__(self, programs: Programs) -> None:
        self._programs = programs
        self._tree = shipped_tree()
        self._model = OriginModel(Weights.load())

    def place(self, molecules: Sequence[Molecule], said: Said) -> list[Placement]:
        """One placement for each molecule. `said` only saves running programs again."""
        groups = [instances(one) or [one] if "*" in one.smiles else [one] for one in molecules]
        parents = [neutral_parent(one) for group in groups for one in group]
        placed = map(self._placed, parents, self._model.labels(parents), repeat(said))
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

    @cached_property
    def _runner(self) -> Runner:
        shipped = self._programs.shipped
        return Runner(shipped.declarations, shipped.source, targets=())

    def _path(self, parent: Molecule, labels: Collection[str], said: Said) -> list[Node]:
        if (yes := said.get(parent.smiles)) is not None and not self._programs.private:
            return self._tree.path(parent, {*yes, *labels})
        shipped = self._programs.shipped.records
        with self._runner.asking(parent) as is_member:
            facts = AskedFacts(lambda fact: is_member(fact) if fact in shipped else fact in labels)
            return self._tree.path(parent, facts)

    def _placed(self, parent: Molecule, labels: dict[str, float], said: Said) -> Placement:
        path = self._path(parent, labels, said)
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
        return Placement(padded([node.name for node in path]), families, synthetic)


def _shared(paths: list[Levels]) -> Levels:
    """A generic structure's path: as far down as most of its instances go together."""
    [(first, _)] = Counter(path[0] for path in paths).most_common(1)
    for depth in (3, 2):
        [(start, count)] = Counter(path[:depth] for path in paths).most_common(1)
        if 2 * count > len(paths) and (depth == 2 or count == len(paths)):
            return padded(list(start))
    return padded([first])
