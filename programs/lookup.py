"""Looks up the facts that a series finds in a molecule among the series' rows."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial

from molkind.chem.declaring import ANY, Fact, Series
from molkind.chem.matching.batches import places_in
from molkind.chem.molecule import Molecule
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import listed

_REMEMBERED_FACTS = 8192
_MOST_LISTED = 3
_NOTHING = no("has no part of the kind that this class is about")
Values = tuple[Hashable, ...]


class Findings:
    """What one series found in one molecule. `members` holds the verdict of each row that fits."""

    __slots__ = ("facts", "members", "refusal")

    def __init__(self) -> None:
        self.members: dict[str, Verdict] = {}
        self.facts: list[Fact] = []
        self.refusal = _NOTHING


class Lookup:
    """A series whose function is `facts`."""

    def __init__(self, series: Series) -> None:
        self._facts = series.function
        self._rows = {class_id: row.parameters for class_id, row in series.rows.items()}
        self._class_ids = list(self._rows)
        self._lengths = set(map(len, self._rows.values()))
        remembered = lru_cache(_REMEMBERED_FACTS)
        self._rows_for = remembered(self._rows_that_fit)
        self._rows_with = remembered(self._rows_that_allow)

    def findings(self, molecule: Molecule) -> Findings:
        """Run the series."""
        found = Findings()
        fitting: dict[str, list[Fact]] = {}
        for fact in self._facts(molecule):
            if isinstance(fact, Fact):
                found.facts.append(fact)
                for class_id in self._rows_for(fact.values):
                    fitting.setdefault(class_id, []).append(fact)
            elif isinstance(fact, Verdict) and not fact.member:
                found.refusal = fact if found.refusal is _NOTHING else found.refusal
            else:
                raise TypeError(f"facts yielded {type(fact).__name__}, not Fact(...) or no(...)")
        verdict, worded = _NOTHING, None
        for class_id, facts in fitting.items():
            if facts != worded:
                verdict, worded = _having(facts), facts
            found.members[class_id] = verdict
        return found

    def verdict(self, found: Findings, class_id: str) -> Verdict:
        """One row's verdict."""
        if verdict := found.members.get(class_id):
            return verdict
        if not found.facts:
            return found.refusal
        return no("has no part that fits", detail=partial(self._why_not, found.facts, class_id))

    def _rows_that_fit(self, values: Values) -> list[str]:
        if wrong := self._lengths - {len(values)}:
            raise TypeError(
                f"a fact has {len(values)} values, but a row has {min(wrong)} parameters"
            )
        rows = (1 << len(self._rows)) - 1
        for place, value in enumerate(values):
            rows = rows and rows & self._rows_with(place, value)
        return [self._class_ids[row] for row in places_in(rows)]

    def _rows_that_allow(self, place: int, value: Hashable) -> int:
        """A bit for each row whose parameter at this place the value fits."""
        rows = enumerate(self._rows.values())
        return sum(1 << row for row, wanted in rows if _fits(value, wanted[place]))

    def _why_not(self, facts: Sequence[Fact], class_id: str) -> Verdict:
        """Names the facts that come nearest to the row, beside the nearest that would do."""
        wanted = self._rows[class_id]
        # Earlier parameters say what kind of thing is meant, so a misfit there counts for more.
        distances = [
            (len(places), [-place for place in places])
            for places in (_misfits(fact.values, wanted) for fact in facts)
        ]
        least = min(distances)
        nearest = [fact for fact, far in zip(facts, distances, strict=True) if far == least]
        describe, values, _ = min(nearest, key=lambda fact: fact.describe(*fact.values))
        needed = describe(*map(_closest, values, wanted))
        if any(isinstance(wanted[place], _SEVERAL) for place in _misfits(values, wanted)):
            needed = f"for example, {needed}"
            reason = f"has {_phrases(nearest)}, where a member has, {needed}"
        else:
            reason = f"has {_phrases(nearest)}, not {needed}"
        return no(reason, [atom for fact in nearest for atom in fact.atoms])


_SEVERAL = (range, set, frozenset)


def _having(facts: Sequence[Fact]) -> Verdict:
    if len(facts) == 1:
        describe, values, atoms = facts[0]
        return yes("has " + _phrase(describe, values), atoms)
    return yes("has " + _phrases(facts), [atom for fact in facts for atom in fact.atoms])


@lru_cache(_REMEMBERED_FACTS)
def _phrase(describe: Callable[..., str], values: Values) -> str:
    return describe(*values)


def _phrases(facts: Sequence[Fact]) -> str:
    phrases = sorted({_phrase(fact.describe, fact.values) for fact in facts})
    others = ["others"] * (len(phrases) > _MOST_LISTED)
    return listed(phrases[:_MOST_LISTED] + others)


def _fits(value: Hashable, wanted: object) -> bool:
    return wanted is ANY or (value in wanted if isinstance(wanted, _SEVERAL) else value == wanted)


def _misfits(values: Values, wanted: Sequence[object]) -> list[int]:
    return [place for place, fits in enumerate(map(_fits, values, wanted)) if not fits]


def _closest(value: Hashable, wanted: object) -> object:
    if _fits(value, wanted):
        return value
    if isinstance(wanted, range):
        return wanted[-1] if isinstance(value, int) and value > wanted[-1] else wanted[0]
    return min(wanted, key=str) if isinstance(wanted, _SEVERAL) else wanted
