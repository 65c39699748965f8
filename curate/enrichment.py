"""Which levels, classes and roles stand out in a set of molecules, or in a ranked list of them."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from statistics import median
from typing import Any, NamedTuple

import pandas as pd
from scipy.stats import false_discovery_control, hypergeom, mannwhitneyu

from molkind.base.errors import MolkindError
from molkind.base.pages import template
from molkind.curate.grouping import Group, Groups, GroupType
from molkind.ensemble.result import CoveredClass, Result

_FEWEST_MEMBERS = 2
_BARS = 20

# The p-value of a group's members, against the others that are compared.
_Test = Callable[[AbstractSet[str], AbstractSet[str]], float]


class Enriched(NamedTuple):
    """A group's share of a set. `explained_by` names the narrower groups that account for it."""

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
    type: GroupType

    @property
    def effect(self) -> str:
        """The counts and the fold, in a few words."""
        return f"{self.in_set} of {self.in_background}, \N{MULTIPLICATION SIGN}{self.fold:.1f}"


class Ranked(NamedTuple):
    """A group's place in a ranking. `auc` is the chance that a member's value exceeds another's."""

    id: str
    name: str
    molecules: int
    compared: int
    direction: str
    median: float
    median_of_others: float
    auc: float
    p: float
    q: float
    explained_by: str
    members: str
    type: GroupType

    @property
    def effect(self) -> str:
        """The count and the direction, in a few words."""
        return f"{self.molecules} molecules, {self.direction}"


class _Tested(NamedTuple):
    group: Group
    p: float
    q: float
    explained_by: str


def enrich(
    results: Iterable[Result],
    classes: Sequence[CoveredClass],
    *,
    background: Iterable[Result] | None = None,
    scores: Iterable[Any] | None = None,
    p_values: Iterable[Any] | None = None,
    alpha: float = 0.05,
    every_class: bool = False,
) -> list[Enriched] | list[Ranked]:
    """Compare the results with a background, or rank them by one number each."""
    given = [one for one in (background, scores, p_values) if one is not None]
    if len(given) != 1:
        raise MolkindError("give one of background, scores and p_values")
    if not 0 < alpha < 1:
        raise MolkindError(f"alpha lies between 0 and 1, not at {alpha}")
    if background is not None:
        return enrich_set(results, background, classes, alpha=alpha, every_class=every_class)
    try:
        values = pd.to_numeric(pd.Series(list(given[0]), dtype=object))
    except (TypeError, ValueError) as error:
        raise MolkindError(f"scores and p-values must be numbers: {error}") from error
    if len(listed := list(results)) != len(values):
        raise MolkindError(f"there are {len(listed):,} molecules, but {len(values):,} values")
    scored = zip(listed, values.astype(float).tolist(), strict=True)
    low = p_values is not None
    return enrich_ranks(scored, classes, p_values=low, alpha=alpha, every_class=every_class)


def enrich_set(
    chosen: Iterable[Result],
    background: Iterable[Result],
    classes: Sequence[CoveredClass],
    *,
    alpha: float = 0.05,
    every_class: bool = False,
) -> list[Enriched]:
    """The groups with a member in the set, most significant first, by Fisher's exact test.

    Each structure counts once, and the set is part of the background whether listed there or not.
    """
    groups = Groups(classes)
    picked = set(filter(None, map(groups.add, chosen)))
    for result in background:
        groups.add(result)
    if not picked:
        raise MolkindError("the set has no molecule with a structure")
    if len(groups.names) == len(picked):
        raise MolkindError("the background has no molecule that is not in the set")

    def test(inside: AbstractSet[str], others: AbstractSet[str]) -> float:
        hits, rest = len(inside & picked), len(others & picked)
        if not hits:
            return 1.0
        return float(hypergeom.sf(hits - 1, len(inside) + len(others), len(inside), hits + rest))

    rows = []
    for group, p, q, explained_by in _tested(groups, test, alpha, every_class):
        if hits := group.members & picked:
            compared = groups.compared(group.type)
            counts = len(hits), len(picked & compared), len(group.members), len(compared)
            fold = round(counts[0] / counts[1] / (counts[2] / counts[3]), 2)
            cells = (*counts, fold, p, q, explained_by, groups.listed(hits), group.type)
            rows.append(Enriched(group.id, group.name, *cells))
    return rows


def enrich_ranks(
    scored: Iterable[tuple[Result, float | None]],
    classes: Sequence[CoveredClass],
    *,
    p_values: bool = False,
    alpha: float = 0.05,
    every_class: bool = False,
) -> list[Ranked]:
    """The groups, most significant first, by a Mann-Whitney test of their values against the rest.

    Scores may stand out in either direction, and p-values only by being lower. A structure that is
    given several times has the median of its values, and one with no value is left out.
    """
    groups, given = Groups(classes), defaultdict(list)
    for result, value in scored:
        if value is not None and not math.isnan(value) and (smiles := groups.add(result)):
            if p_values and not 0 <= value <= 1:
                raise MolkindError(
                    f"{groups.names[smiles]} has {value:g}, which is no p-value. "
                    "Give a column such as -log10 p as scores."
                )
            given[smiles].append(value)
    values = {smiles: median(several) for smiles, several in given.items()}
    if len(set(values.values())) < 2:
        raise MolkindError("ranking needs molecules with a structure, and with values that differ")

    def of(molecules: Iterable[str]) -> list[float]:
        return [values[smiles] for smiles in molecules]

    def test(inside: AbstractSet[str], others: AbstractSet[str]) -> float:
        if not inside or not others or len({*of(inside), *of(others)}) == 1:
            return 1.0
        side = "less" if p_values else "two-sided"
        return float(mannwhitneyu(of(inside), of(others), alternative=side).pvalue)

    rows = []
    for group, p, q, explained_by in _tested(groups, test, alpha, every_class):
        compared = groups.compared(group.type)
        own, others = of(group.members), of(compared - group.members)
        auc = mannwhitneyu(own, others, method="asymptotic").statistic / len(own) / len(others)
        direction = "higher" if auc > 0.5 else "lower" if auc < 0.5 else "neither"
        effect = direction, _rounded(median(own)), _rounded(median(others)), round(float(auc), 3)
        cells = (*effect, p, q, explained_by, groups.listed(group.members), group.type)
        rows.append(Ranked(group.id, group.name, len(own), len(compared), *cells))
    return rows


def plot(rows: Sequence[Enriched] | Sequence[Ranked], alpha: float) -> str:
    """A bar chart of the first rows, as SVG."""
    bars = [(row, -math.log10(max(row.q, 1e-300))) for row in rows[:_BARS]]
    cut = -math.log10(alpha)
    scale = 280 / max([cut, *(height for _, height in bars)])
    page = template(__file__, "enrichment.svg")
    return page.render(bars=bars, scale=scale, cut=cut, alpha=alpha)


def _tested(groups: Groups, test: _Test, alpha: float, every_class: bool) -> list[_Tested]:
    """Levels, classes and roles are corrected apart. Among equals they come in that order."""
    tested: list[_Tested] = []
    for group_type, candidates in groups.by_type(every_class).items():
        compared = groups.compared(group_type)
        # Which groups are tested must not depend on the outcome, or the correction is too mild.
        sized = [one for one in candidates if _FEWEST_MEMBERS <= len(one.members) < len(compared)]
        tested += _pruned({one.id: one for one in sized}, compared, test, alpha)
    levels = {(one.group.name, one.group.members) for one in tested if one.group.type == "level"}
    if not every_class:
        tested = [
            one
            for one in tested
            if not one.explained_by
            and (one.group.type == "level" or (one.group.name, one.group.members) not in levels)
        ]
    return sorted(tested, key=lambda one: (one.q, one.p))


def _pruned(
    groups: Mapping[str, Group], compared: AbstractSet[str], test: _Test, alpha: float
) -> Iterator[_Tested]:
    """A group is explained if it no longer stands out without its stronger subgroups' members."""
    p = {key: test(one.members, compared - one.members) for key, one in groups.items()}
    q = dict(zip(p, false_discovery_control(list(p.values())), strict=True)) if p else {}
    kept: list[Group] = []
    for group in sorted(groups.values(), key=lambda one: (-len(one.above), one.name)):
        below = [
            one for one in kept if group.id in one.above and q[one.id] <= max(alpha, q[group.id])
        ]
        rest = group.members.difference(*(one.members for one in below))
        explained = bool(below) and test(rest, compared - group.members) > alpha
        kept += [] if explained else [group]
        names = " | ".join(sorted(one.name for one in below)) if explained else ""
        yield _Tested(group, _rounded(p[group.id]), _rounded(q[group.id]), names)


def _rounded(value: float) -> float:
    return float(f"{value:.3g}")
