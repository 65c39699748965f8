"""What structure rules out, however sure a model is.

A predicted class lies within its exact ancestors. Models may go beyond an indicative program only
where `bounds.tsv` states bounds for its class, and only within those and the program's genus.
"""

import csv
from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from enum import Enum, auto
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from molkind.chem.molecule import Molecule, perception
from molkind.chem.wording import counted
from molkind.ensemble.votes import ProgramVotes
from molkind.ontology.hierarchy import Hierarchy, id_order
from molkind.programs.program import Declaration
from molkind.programs.runner import Dependencies


class Cause(Enum):
    """Why a class is kept out of an answer."""

    REFUSED = auto()  # A program says no: the class's own, or that of a class above it.
    OUT_OF_BOUNDS = auto()
    EXCLUDED = auto()  # A disjoint class is in the answer.
    UNLIKELY = auto()
    UNLIKELY_PARENTS = auto()
    SYNTHETIC = auto()


class Obstacle(NamedTuple):
    """A cause, and the class that it concerns."""

    cause: Cause
    class_id: str


class Bound(NamedTuple):
    """What every member has. A core is a skeleton of carbon atoms bonded to each other.

    All the SMARTS `patterns` match a member, and none of those that are `absent`.
    """

    least_atoms: int
    core: range | None
    least_components: int
    patterns: list[str]
    absent: list[str]
    patterns_in_words: str

    def lacking(self, molecule: Molecule) -> str | None:
        """What a member has and this molecule lacks, in words."""
        if len(molecule.atoms) < self.least_atoms:
            return f"{self.least_atoms} or more heavy atoms"
        if len(molecule.components) < self.least_components:
            return f"{counted(self.least_components, 'component')} or more"
        if not all(map(molecule.has, self.patterns)) or any(map(molecule.has, self.absent)):
            return self.patterns_in_words
        if self.core and not any(size in self.core for size in _core_sizes(molecule)):
            upto = f"to {self.core[-1]}" if self.core.stop < _ANY_SIZE else "or more"
            return f"a carbon skeleton of {self.core.start} {upto} atoms"
        return None


_ANY_SIZE = 10**6


class _Limits(NamedTuple):
    """Programs that bind any claim, those that bind only the networks, and stated bounds."""

    exact: list[str]
    indicative: list[str]
    stated: list[str]


class Bounds:
    """The bounds of every class. Only the no of a `binding` program counts."""

    def __init__(
        self,
        hierarchy: Hierarchy,
        declarations: Mapping[str, Declaration],
        binding: AbstractSet[str],
    ) -> None:
        self._hierarchy, self._declarations, self._binding = hierarchy, declarations, binding
        self._limits = cache(self._limits_of)

    def obstacle(
        self, class_id: str, molecule: Molecule, said: ProgramVotes, *, by_origin: bool = False
    ) -> Obstacle | None:
        """What bars the class. A claim `by_origin` may go beyond indicative programs."""
        limits = self._limits(class_id)
        predicted = class_id not in said.yes
        needed = limits.exact + limits.indicative if predicted and not by_origin else limits.exact
        for term in needed:
            if term not in said.yes and term not in said.failed and not self._implied(term, said):
                return Obstacle(Cause.REFUSED, term)
        for term in limits.stated if predicted else ():
            if term not in said.yes and stated_bounds()[term].lacking(molecule):
                return Obstacle(Cause.OUT_OF_BOUNDS, term)
        return None

    def _implied(self, class_id: str, said: ProgramVotes) -> bool:
        """Whether a program at least as firm as the class's own says yes to a subclass."""
        exact = self._declarations[class_id].exact
        return any(
            class_id in self._hierarchy.ancestors(term) and self._declarations[term].exact >= exact
            for term in said.yes
        )

    def _limits_of(self, class_id: str) -> _Limits:
        """Each list has the most specific classes first, since their no tells most."""
        ancestors, declarations = self._hierarchy.ancestors, self._declarations
        lineage = {class_id, *ancestors(class_id)}
        stated = lineage & stated_bounds().keys()
        indicative = {t for t in lineage & declarations.keys() if not declarations[t].exact}
        widened = stated & indicative
        genera = {genus for term in widened for genus in self._dependencies.genus(term)}
        exact = {term for term in lineage & self._binding if declarations[term].exact}
        # What lies above a class that the models may widen is widened with it.
        indicative = (indicative & self._binding) - widened.union(*map(ancestors, widened))
        lists = (
            self._hierarchy.most_specific(exact),
            indicative | genera & self._binding,
            stated - exact,
        )
        return _Limits(
            *(sorted(one, key=lambda t: (-len(ancestors(t)), id_order(t))) for one in lists)
        )

    @cached_property
    def _dependencies(self) -> Dependencies:
        return Dependencies(self._declarations)


@cache
def stated_bounds() -> dict[str, Bound]:
    """The bounds in `bounds.tsv`, by class id. They hold for a class's subclasses too."""
    with Path(__file__).with_name("bounds.tsv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    return {
        row["id"]: Bound(
            int(row["least_atoms"] or 0),
            range(int(row["least_core"]), int(row["most_core"] or _ANY_SIZE) + 1)
            if row["least_core"]
            else None,
            int(row["least_components"] or 0),
            row["patterns"].split(),
            row["absent"].split(),
            row["patterns_in_words"],
        )
        for row in rows
    }


@perception
def _core_sizes(molecule: Molecule) -> frozenset[int]:
    carbons = molecule.anchors("[#6]")
    others = [atom for atom in molecule.atoms if atom not in carbons]
    sizes, left = set(), set(carbons)
    while left:
        core = molecule.reach(left.pop(), avoid=others)
        sizes.add(len(core))
        left -= core
    return frozenset(sizes)
