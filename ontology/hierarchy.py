"""Classes, their is_a edges, and the axioms that an answer must respect."""

import difflib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned, write_versioned
from molkind.ontology.axioms import Axioms, shipped_axioms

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

    def resolve(self, text: str) -> str:
        """The id of the class that a user means by an id, a secondary id or a name."""
        text = text.strip()
        number = re.fullmatch(r"(?:chebi[:_ ]?)?(\d+)", text, re.IGNORECASE)
        class_id = f"CHEBI:{number[1]}" if number else text
        if class_id not in self:
            class_id = self.secondary_ids.get(class_id, class_id)
        if class_id in self:
            return class_id
        folded = text.casefold()
        spellings = (folded, folded + "s", folded.removesuffix("s"))
        named = next(filter(None, map(self._by_name.get, spellings)), [])
        named = [term for term in named if self.names[term] == text] or named
        if len(named) == 1:
            return named[0]
        if named:
            raise MolkindError(f"{text!r} names several classes: {', '.join(named)}. Give an id.")
        close = [] if number else difflib.get_close_matches(folded, self._class_names(), 3, 0.75)
        hint = f" Did you mean {' or '.join(map(repr, close))}?" if close else ""
        raise MolkindError(f"no class is known as {text!r}.{hint}")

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

    def _class_names(self) -> list[str]:
        """Names worth suggesting: in a whole ontology, those of terms with subclasses."""
        terms = self.names if len(self.names) < 20_000 else self._children
        return [self.names[term].casefold() for term in terms]

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        children = defaultdict(list)
        for child, parents in self._parents.items():
            for parent in parents:
                children[parent].append(child)
        return dict(children)

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        by_name = defaultdict(list)
        for term, name in self.names.items():
            by_name[name.casefold()].append(term)
        return dict(by_name)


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
