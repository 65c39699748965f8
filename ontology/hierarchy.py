"""Classes, their is_a edges, and the axioms that an answer must respect."""

import difflib
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned, write_versioned
from molkind.ontology.axioms import Axioms, shipped_axioms
from molkind.ontology.lookup.index import Index, Source
from molkind.ontology.lookup.keys import name_key

FORMAT = 1


class Hierarchy:
    """Names and is_a edges. Waived edges are left out wherever `waived` is not asked for."""

    def __init__(
        self,
        names: Mapping[str, str],
        parents: Mapping[str, Sequence[str]],
        axioms: Axioms | None = None,
        secondary_ids: Mapping[str, str] | None = None,
    ) -> None:
        self.names = names
        self.axioms = axioms or shipped_axioms()
        self.secondary_ids = secondary_ids or {}
        # Of the terms that are compounds, not families. Only a whole ontology knows any.
        self.inchikeys: dict[str, str] = {}
        self._parents = parents
        self._ancestors: dict[tuple[str, bool], frozenset[str]] = {}

    def __contains__(self, class_id: str) -> bool:
        return class_id in self.names

    def waiver(self, child: str, parent: str) -> str | None:
        """Why the edge is not true of every member, if it is waived."""
        rule = self.axioms.rules.get(parent)
        if rule and child not in self.inchikeys and rule.covers(self.names[child]):
            return rule.reason
        return self.axioms.waived.get((child, parent))

    def parents(self, class_id: str, *, waived: bool = False) -> list[str]:
        """The direct superclasses."""
        return [
            parent
            for parent in self._parents[class_id]
            if waived or not self.waiver(class_id, parent)
        ]

    def children(self, class_id: str, *, waived: bool = False) -> list[str]:
        """The direct subclasses."""
        return [
            child
            for child in self._children.get(class_id, ())
            if waived or not self.waiver(child, class_id)
        ]

    def ancestors(self, class_id: str, *, waived: bool = False) -> frozenset[str]:
        """Every class above this one."""
        key = (class_id, waived)
        if key not in self._ancestors:
            found = reachable(class_id, lambda term: self.parents(term, waived=waived))
            self._ancestors[key] = frozenset(found)
        return self._ancestors[key]

    def descendants(self, class_id: str, *, waived: bool = False) -> set[str]:
        """Every term below this one."""
        return reachable(class_id, lambda term: self.children(term, waived=waived))

    def most_specific(self, class_ids: Iterable[str], *, waived: bool = False) -> set[str]:
        """Those of the classes that have no subclass among them."""
        classes = set(class_ids)
        return classes.difference(*(self.ancestors(term, waived=waived) for term in classes))

    def disjoint_from(self, class_id: str) -> frozenset[str]:
        """The classes that an axiom sets apart from this class or from one of its ancestors."""
        lineage = self.ancestors(class_id) | {class_id}
        others = (other for term in lineage for other in self.axioms.disjoint.get(term, ()))
        return frozenset(other for other in others if other in self)

    def resolve(self, text: str, among: Collection[str] | None = None) -> str:
        """The id of the class that a user means by an id, a name, a synonym or a plural.

        With `among`, a class outside those is refused as not covered.
        """
        text, known = text.strip(), self.names if among is None else among
        outside: list[str] = []
        for named in self._readings(text):
            if found := [term for term in named if term in known]:
                found = [term for term in found if self.names[term] == text] or found
                if len(found) == 1:
                    return found[0]
                listed = ", ".join(f"{self.names[term]} ({term})" for term in found)
                raise MolkindError(f"{text!r} names several classes: {listed}. Give an id.")
            outside = outside or named
        for term in outside:
            entry = None if term in self else Index.current().by_number(_number(term))
            name = entry.name if entry else self.names.get(term)
            if name and among is not None:
                raise MolkindError(f"ChEBI has {name} ({term}), but molkind does not cover it")
            if name:
                raise MolkindError(f"ChEBI has {name} ({term}), but this ontology file lacks it")
        names = {self.names[term].casefold() for term in among or self._worth_suggesting()}
        close = [] if outside else difflib.get_close_matches(text.casefold(), names, 3, 0.75)
        hint = f" Did you mean {' or '.join(map(repr, close))}?" if close else ""
        raise MolkindError(f"no class is known as {text!r}.{hint}")

    def search(self, text: str, among: Collection[str] | None = None) -> list[str]:
        """The classes that the text names, then those whose names hold it, the shortest first."""
        text, known = text.strip(), self.names if among is None else among
        keys = {name_key(spelling) for spelling in _singular_and_plural(text)} - {""}
        partly = [
            term
            for key, terms in self._by_key.items()
            if any(map(key.__contains__, keys))
            for term in terms
        ]
        partly.sort(key=lambda term: (len(self.names[term]), self.names[term]))
        found = dict.fromkeys(chain(*self._readings(text), partly))
        return [term for term in found if term in known]

    def excerpt(self, class_ids: Iterable[str]) -> "Hierarchy":
        """These classes and all that lie above them."""
        kept = set(class_ids)
        kept = kept.union(*(self.ancestors(term, waived=True) for term in kept))
        order = sorted(kept, key=id_order)
        return Hierarchy(
            {term: self.names[term] for term in order},
            {term: self._parents[term] for term in order},
            self.axioms,
            {old: new for old, new in self.secondary_ids.items() if new in kept},
        )

    def merged_with(self, newer: "Hierarchy") -> "Hierarchy":
        """Both hierarchies as one. Where they differ on a class, `newer` holds."""
        return Hierarchy(
            {**self.names, **newer.names},
            {**self._parents, **newer._parents},
            self.axioms,
            {**self.secondary_ids, **newer.secondary_ids},
        )

    def save(self, path: Path) -> None:
        """Write names, edges and secondary ids. Axioms are not stored."""
        former_ids = defaultdict(list)
        for old, new in sorted(self.secondary_ids.items()):
            former_ids[new].append(old)
        classes = {
            term: [self.names[term], list(self._parents[term]), former_ids[term]]
            for term in sorted(self.names, key=id_order)
        }
        write_versioned(path, FORMAT, {"classes": classes})

    @staticmethod
    def load(path: Path, axioms: Axioms | None = None) -> "Hierarchy":
        """Read what `save` wrote."""
        classes = read_versioned(path, FORMAT)["classes"]
        return Hierarchy(
            {term: row[0] for term, row in classes.items()},
            {term: row[1] for term, row in classes.items()},
            axioms,
            {old: term for term, row in classes.items() for old in row[2]},
        )

    def _readings(self, text: str) -> Iterator[list[str]]:
        """The ids that a text may stand for, the most literal first. Not all are in here."""
        number = re.fullmatch(r"(?:chebi[:_ ]?)?([0-9]{1,9})", text, re.IGNORECASE)
        class_id = f"CHEBI:{number[1]}" if number else text
        if number or class_id in self or class_id in self.secondary_ids:
            yield [class_id if class_id in self else self.secondary_ids.get(class_id, class_id)]
            return
        spellings = _singular_and_plural(text)
        yield from (self._by_name.get(spelling, []) for spelling in spellings)
        yield from (self._by_key.get(name_key(spelling), []) for spelling in spellings)
        for source in Source.NAME, Source.SYNONYM:
            for spelling in spellings:
                yield [entry.id for entry in Index.current().by_name(spelling, source)]

    def _worth_suggesting(self) -> Collection[str]:
        """In a whole ontology, only the terms with subclasses."""
        return self.names if len(self.names) < 20_000 else self._children

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        children = defaultdict(list)
        for child, parents in self._parents.items():
            for parent in parents:
                children[parent].append(child)
        return dict(children)

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return self._filed_under(str.casefold, self.names)

    @cached_property
    def _by_key(self) -> dict[str, list[str]]:
        return self._filed_under(name_key, self._worth_suggesting())

    def _filed_under(self, key: Callable[[str], str], terms: Iterable[str]) -> dict[str, list[str]]:
        filed = defaultdict(list)
        for term in terms:
            filed[key(self.names[term])].append(term)
        return dict(filed)


def _singular_and_plural(text: str) -> list[str]:
    folded = text.casefold()
    spellings = folded, folded + "s", folded.removesuffix("s")
    return list(dict.fromkeys(spellings)) if folded else []


def _number(class_id: str) -> int:
    return int(class_id.removeprefix("CHEBI:"))


def id_order(class_id: str) -> tuple[int, str]:
    """A sort key that puts CHEBI:9 before CHEBI:10."""
    return len(class_id), class_id


def reachable(start: str, step: Callable[[str], Iterable[str]]) -> set[str]:
    """All that one or more steps lead to, `start` aside."""
    found = {start}
    frontier = [start]
    while frontier:
        for term in step(frontier.pop()):
            if term not in found:
                found.add(term)
                frontier.append(term)
    return found - {start}
