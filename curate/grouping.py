"""Files results under their levels, classes and roles, for tests of enrichment."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from functools import cache
from typing import Literal, NamedTuple

from molkind.ensemble.result import CoveredClass, Entry, Result
from molkind.ontology.hierarchy import Hierarchy
from molkind.ontology.lookup.index import Index

GroupType = Literal["level", "class", "role"]


class Group(NamedTuple):
    """`members` are SMILES, and `above` the ids of broader groups. A level's id is its path."""

    type: GroupType
    id: str
    name: str
    members: frozenset[str]
    above: frozenset[str] = frozenset()


class Groups:
    """`names` has the user's name for each structure that was added."""

    def __init__(self, classes: Sequence[CoveredClass]) -> None:
        self.names: dict[str, str] = {}
        self._hierarchy = Hierarchy(
            {one.id: one.name for one in classes}, {one.id: one.parents for one in classes}
        )
        self._levels: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self._classes: dict[str, set[str]] = defaultdict(set)
        self._roles: dict[Entry, set[str]] = defaultdict(set)
        self._broader = cache(_broader_roles)
        self._telling: set[str] = set()
        self._with_roles: set[str] = set()

    def add(self, result: Result) -> str | None:
        """File a result, a salt under its components' classes too. Return its SMILES, if any."""
        if not (smiles := result.smiles):
            return None
        self.names.setdefault(smiles, result.id or (result.known.name if result.known else smiles))
        path = tuple(dict.fromkeys(result.levels))
        for depth in range(len(path)):
            self._levels[path[: depth + 1]].add(smiles)
        for classes in (result.classes, *(part.classes for part in result.components)):
            for found in classes:
                self._classes[found.id].add(smiles)
            self._telling.update(found.id for found in classes if found.telling)
        for role in result.known.roles if result.known else ():
            for held in (role, *self._broader(role)):
                self._roles[held].add(smiles)
            self._with_roles.add(smiles)
        return smiles

    def compared(self, group_type: GroupType) -> AbstractSet[str]:
        """A role is tested among the molecules that ChEBI gives roles. Of others none is known."""
        return self._with_roles if group_type == "role" else self.names.keys()

    def by_type(self, every_class: bool) -> dict[GroupType, list[Group]]:
        """The levels, the classes that are telling for some molecule or else all, and the roles."""
        names, ancestors = self._hierarchy.names, self._hierarchy.ancestors
        return {
            "level": [
                Group("level", _id(path), path[-1], frozenset(members), _above(path))
                for path, members in self._levels.items()
            ],
            "class": [
                Group("class", term, names[term], frozenset(members), ancestors(term))
                for term, members in self._classes.items()
                if every_class or term in self._telling
            ],
            "role": [
                Group("role", role.id, role.name, frozenset(members), self._role_ids_above(role))
                for role, members in self._roles.items()
            ],
        }

    def listed(self, members: Iterable[str]) -> str:
        """The members' names, in one cell."""
        return " | ".join(sorted(self.names[smiles] for smiles in members))

    def _role_ids_above(self, role: Entry) -> frozenset[str]:
        return frozenset(one.id for one in self._broader(role))


def _broader_roles(role: Entry) -> list[Entry]:
    index = Index.current()
    term = index.by_number(int(role.id.partition(":")[2]))
    return [Entry(one.id, one.name) for one in index.roles(term, inherited=True)] if term else []


def _id(path: tuple[str, ...]) -> str:
    return " > ".join(path)


def _above(path: tuple[str, ...]) -> frozenset[str]:
    return frozenset(_id(path[:depth]) for depth in range(1, len(path)))
