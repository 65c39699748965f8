"""Finds the accepted programs from which an author can learn most about a class."""

import re
from difflib import SequenceMatcher

from molkind.ontology.hierarchy import Hierarchy
from molkind.synth.judging.catalogue import Catalogue

_WORD = re.compile(r"\d+|[^\W\d]+")
# A shared parent counts as much as so great a likeness of the names.
_SIBLING, _ANCESTOR = 0.35, 0.2
_CLOSEST = 60


def relatives(hierarchy: Hierarchy, catalogue: Catalogue, class_id: str) -> list[str]:
    """Classes with programs, the most alike first, by their names and their places."""
    name, parents = hierarchy.names[class_id], set(hierarchy.parents(class_id))
    nearest = hierarchy.most_specific(hierarchy.ancestors(class_id) & catalogue.declarations.keys())
    pieces = _pieces(name)

    def rough(term: str) -> float:
        other = _pieces(catalogue.declarations[term].name)
        return len(pieces & other) / len(pieces | other) + place(term)

    def place(term: str) -> float:
        sibling = term in hierarchy and not parents.isdisjoint(hierarchy.parents(term))
        return _SIBLING * sibling + _ANCESTOR * (term in nearest)

    def likeness(term: str) -> float:
        return SequenceMatcher(None, name, catalogue.declarations[term].name).ratio() + place(term)

    others = sorted(catalogue.declarations.keys() - {class_id})
    close = sorted(others, key=rough, reverse=True)[:_CLOSEST]
    return list(filter(catalogue.can_run, sorted(close, key=likeness, reverse=True)))


def _pieces(name: str) -> set[str]:
    """The name's runs of four letters, and its short words."""
    words = _WORD.findall(name.lower()) or [name]
    return {word[at : at + 4] for word in words for at in range(max(len(word) - 3, 1))}
