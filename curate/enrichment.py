"""Which classes are over-represented in a set of molecules, against a background."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scipy.stats import false_discovery_control, fisher_exact

from molkind.base.errors import MolkindError
from molkind.base.pages import template
from molkind.ensemble.result import CoveredClass, Result
from molkind.ontology.hierarchy import Hierarchy

_FEWEST_IN_BACKGROUND = 2
_BARS = 20


class Enriched(NamedTuple):
    """`explained_by` names the subclasses that account for the class, if it is redundant."""

    id: str
    name: str
    in_set: int
    set_size: int
    in_background: int
    background_size: int
    fold: float
    p: float
    q: float
    explained_by: str
    members: str


def enrich(
    chosen: Iterable[Result],
    background: Iterable[Result],
    classes: Sequence[CoveredClass],
    alpha: float,
) -> list[Enriched]:
    """Every class with a member in the set, most significant first.

    Each structure counts once, and the set is part of the background whether listed there or not.
    """
    members: dict[str, set[str]] = defaultdict(set)
    labels = _collect(chosen, members)
    universe = labels.keys() | _collect(background, members).keys()
    if not labels:
        raise MolkindError("the set has no molecule with a structure")
    if len(universe) == len(labels):
        raise MolkindError("the background has no molecule that is not in the set")

    def p_value(inside: set[str], left_out: set[str]) -> float:
        hits, size = len(labels.keys() & inside), len(labels.keys() - left_out)
        rest = len(universe) - len(left_out) - size
        table = [[hits, size - hits], [len(inside) - hits, rest - len(inside) + hits]]
        return float(fisher_exact(table, alternative="greater").pvalue)

    # Which classes are tested must not depend on the set, or the correction would be too mild.
    tested = sorted(t for t in members if _FEWEST_IN_BACKGROUND <= len(members[t]) < len(universe))
    p = {term: p_value(members[term], set()) for term in tested}
    q = dict(zip(tested, false_discovery_control(list(p.values())), strict=True)) if p else {}
    names = {one.id: one.name for one in classes}
    hierarchy = Hierarchy(names, {one.id: one.parents for one in classes})
    kept: list[str] = []
    rows = []
    for term in sorted(tested, key=lambda one: -len(hierarchy.ancestors(one))):
        if not (hits := labels.keys() & members[term]):
            continue
        below = [
            one
            for one in kept
            if term in hierarchy.ancestors(one) and q[one] <= max(alpha, q[term])
        ]
        explained = set().union(*(members[one] for one in below))
        redundant = bool(below) and p_value(members[term] - explained, explained) > alpha
        kept += [] if redundant else [term]
        counts = (len(hits), len(labels), len(members[term]), len(universe))
        fold = round(counts[0] / counts[1] / (counts[2] / counts[3]), 2)
        rows.append(
            Enriched(
                *(term, names[term], *counts, fold, _rounded(p[term]), _rounded(q[term])),
                explained_by=" | ".join(sorted(names[one] for one in below)) if redundant else "",
                members=" | ".join(sorted(labels[smiles] for smiles in hits)),
            )
        )
    return sorted(rows, key=lambda row: (row.p, row.name))


def plot(rows: Sequence[Enriched], alpha: float) -> str:
    """A bar chart of the first rows, as SVG."""
    bars = [(row, -math.log10(max(row.q, 1e-300))) for row in rows[:_BARS]]
    cut = -math.log10(alpha)
    scale = 320 / max([cut, *(height for _, height in bars)])
    page = template(__file__, "enrichment.svg")
    return page.render(bars=bars, scale=scale, cut=cut, alpha=alpha)


def _collect(results: Iterable[Result], members: dict[str, set[str]]) -> Mapping[str, str]:
    """File each structure under its classes and its components', and give each one's name."""
    labels: dict[str, str] = {}
    for result in results:
        if result.smiles:
            labels.setdefault(result.smiles, result.id or result.smiles)
            for classes in (result.classes, *(part.classes for part in result.components)):
                for found in classes:
                    members[found.id].add(result.smiles)
    return labels


def _rounded(value: float) -> float:
    return float(f"{value:.3g}")
