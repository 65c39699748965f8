"""Looks up the facts that a series finds in a molecule among the series' rows."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial

from molkind.chem.declaring import ANY, Fact, Series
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
        self._read = lru_cache(_REMEMBERED_FACTS)(self._rows_and_phrase)

    def findings(self, molecule: Molecule) -> Findings:
        """Run the series."""
        found = Findings()
        members = found.members
        shared: dict[str, list[Fact]] = {}
        first: dict[str, Fact] = {}
        for fact in self._facts(molecule):
            if isinstance(fact, Fact):
                found.facts.append(fact)
                rows, phrase = self._read(fact.describe, fact.values)
                verdict = yes("has " + phrase, fact.atoms) if rows else _NOTHING
                for class_id in rows:
                    if class_id in members:
                        shared.setdefault(class_id, [first[class_id]]).append(fact)
                    else:
                        members[class_id], first[class_id] = verdict, fact
            elif isinstance(fact, Verdict) and not fact.member:
                found.refusal = fact if found.refusal is _NOTHING else found.refusal
            else:
                raise TypeError(f"facts yielded {type(fact).__name__}, not Fact(...) or no(...)")
        for class_id, facts in shared.items():
            atoms = [atom for fact in facts for atom in fact.atoms]
            members[class_id] = yes("has " + self._phrases(facts), atoms)
        return found

    def verdict(self, found: Findings, class_id: str) -> Verdict:
        """One row's verdict."""
        if verdict := found.members.get(class_id):
            return verdict
        if not found.facts:
            return found.refusal
        return no("has no part that fits", detail=partial(self._why_not, found.facts, class_id))

    def _rows_and_phrase(
        self, describe: Callable[..., str], values: Values
    ) -> tuple[list[str], str]:
        rows = [term for term, wanted in self._rows.items() if not _misfits(values, wanted)]
        return rows, describe(*values)

    def _phrases(self, facts: Sequence[Fact]) -> str:
        phrases = sorted({self._read(fact.describe, fact.values)[1] for fact in facts})
        others = ["others"] * (len(phrases) > _MOST_LISTED)
        return listed(phrases[:_MOST_LISTED] + others)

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
            reason = f"has {self._phrases(nearest)}, where a member has, {needed}"
        else:
            reason = f"has {self._phrases(nearest)}, not {needed}"
        return no(reason, [atom for fact in nearest for atom in fact.atoms])


_SEVERAL = (range, set, frozenset)


def _fits(value: Hashable, wanted: object) -> bool:
    return wanted is ANY or (value in wanted if isinstance(wanted, _SEVERAL) else value == wanted)


def _misfits(values: Values, wanted: Sequence[object]) -> list[int]:
    if len(values) != len(wanted):
        raise TypeError(f"a fact has {len(values)} values, but a row has {len(wanted)} parameters")
    return [place for place, fits in enumerate(map(_fits, values, wanted)) if not fits]


def _closest(value: Hashable, wanted: object) -> object:
    if _fits(value, wanted):
        return value
    if isinstance(wanted, range):
        return wanted[-1] if isinstance(value, int) and value > wanted[-1] else wanted[0]
    return min(wanted, key=str) if isinstance(wanted, _SEVERAL) else wanted
