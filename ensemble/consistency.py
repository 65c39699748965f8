"""Turns claims about single classes into an answer that respects is_a and disjointness."""

from collections.abc import Collection, Iterable
from functools import cache, cached_property
from typing import NamedTuple

from molkind.ontology.hierarchy import Hierarchy


class _Lineage(NamedTuple):
    above: frozenset[str]
    whole: frozenset[str]
    excluded: frozenset[str]


class Consistency:
    """The hierarchy as an answer sees it. `waived` edges count only in the curated answer."""

    def __init__(self, hierarchy: Hierarchy, covered: Collection[str], *, waived: bool) -> None:
        self._hierarchy = hierarchy
        self._covered = frozenset(covered)
        self._waived = waived
        self.above = cache(self._above)
        self._lineage = cache(self._lineage_of)

    @cached_property
    def disjoint(self) -> dict[str, set[str]]:
        """The classes that each class excludes."""
        hierarchy = self._hierarchy
        disjoint = {term: set(others) for term, others in hierarchy.axioms.disjoint.items()}
        # By waived edges ChEBI itself breaks some axioms: a phosphatidylcholine is both an ion
        # and a zwitterion. An answer that follows those edges cannot keep those axioms.
        for class_id in self._covered if self._waived else ():
            whole = hierarchy.ancestors(class_id, waived=True) | {class_id}
            for term in disjoint.keys() & whole:
                disjoint[term] -= whole
        return disjoint

    def settle(self, claims: Iterable[str]) -> tuple[dict[str, str], dict[str, str]]:
        """Take the claims in order, and drop any that is disjoint from an earlier one.

        Returns each class of the answer with the claim that it rests on (itself, or a subclass),
        and each dropped claim with the claim that excludes it.
        """
        basis: dict[str, str] = {}
        dropped: dict[str, str] = {}
        excluded: dict[str, str] = {}
        for claim in claims:
            if claim not in basis:
                above, whole, apart = self._lineage(claim)
                if not (excluded.keys().isdisjoint(whole) and apart.isdisjoint(whole)):
                    dropped[claim] = min(
                        (excluded[term] for term in whole & excluded.keys()), default=claim
                    )
                    continue
                excluded.update(dict.fromkeys(apart.difference(excluded), claim))
                basis.update(dict.fromkeys(above.difference(basis), claim))
            basis[claim] = claim
        return basis, dropped

    def most_specific(self, class_ids: Collection[str]) -> set[str]:
        """Those of the classes that have no subclass among them."""
        remaining = set(class_ids)
        for class_id in class_ids:
            if class_id in remaining:
                remaining -= self.above(class_id)
        return remaining

    def _above(self, class_id: str) -> frozenset[str]:
        """The class's covered ancestors."""
        return self._hierarchy.ancestors(class_id, waived=self._waived) & self._covered

    def _lineage_of(self, class_id: str) -> _Lineage:
        whole = self._hierarchy.ancestors(class_id, waived=self._waived) | {class_id}
        apart = frozenset(other for term in whole for other in self.disjoint.get(term, ()))
        return _Lineage(self.above(class_id), whole, apart)
