"""Works out programs' verdicts on a batch of molecules, each once and only when it is needed.

A set of the batch's molecules is an integer, with a bit for each.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from molkind.chem.matching.batches import Batch, places_in
from molkind.chem.molecule import Molecule
from molkind.chem.verdict import Verdict, outside
from molkind.programs.loading import Loader, Rule
from molkind.programs.lookup import Findings, Lookup
from molkind.programs.program import Declaration

_SEVERAL_COMPONENTS = Verdict(False, "is a salt or mixture, not a single molecule")
_SCREENED_OUT = Verdict(False, "lacks the substructure that every member has")


class Rules(NamedTuple):
    """The programs, and the genera that are checked for each."""

    declarations: Mapping[str, Declaration]
    genera: Mapping[str, list[str]]
    loader: Loader
    screening: bool

    def screen(self, class_id: str) -> tuple[str, ...]:
        """The patterns of which a molecule must have one for the program to be run, if any."""
        return self.declarations[class_id].screen if self.screening else ()


class Hearing:
    """`members` answers for many molecules and words no refusal. `verdict` says why, for one.

    `known` and `failures` are by class, and then by the molecule's place.
    """

    def __init__(self, rules: Rules, batch: Batch) -> None:
        self._rules, self.batch, self._molecules = rules, batch, batch.molecules
        self.everyone = (1 << len(batch.molecules)) - 1
        self.known: dict[str, dict[int, Verdict]] = defaultdict(dict)
        self.failures: dict[str, dict[int, str]] = {}
        self._findings: dict[Lookup, dict[Molecule, Findings]] = defaultdict(dict)
        self._heard: dict[str, int] = {}
        self._members: dict[str, int] = {}
        self._bits = [1 << place for place in range(len(batch.molecules))]
        self._single = sum(
            bit
            for bit, one in zip(self._bits, batch.molecules, strict=True)
            if "." not in one.smiles
        )

    def fitting(self, lookup: Lookup, rows: Collection[str], among: int) -> dict[str, int]:
        """For each of a series' rows, the molecules in which a fact fits it."""
        hopeful: dict[str, int] = defaultdict(int)
        for place in places_in(among):
            found: Collection[str]
            try:
                found = self._found_by(lookup, self._molecules[place]).members
            except Exception:
                # Each row then fails, unless its own genus refuses the molecule.
                found = sorted(rows)
            for class_id in found:
                if class_id in rows:
                    hopeful[class_id] |= self._bits[place]
        return hopeful

    def members(self, class_id: str, among: int) -> int:
        """The class's members among molecules that pass its screen. A failure is noted."""
        members, heard = self._members.get(class_id, 0), self._heard.get(class_id, 0)
        if fresh := among & ~heard:
            self._heard[class_id] = heard | fresh
            if admitted := self._admitted(class_id, fresh):
                members = self._members[class_id] = members | self._judged(class_id, admitted)
        return among & members

    def verdict(self, class_id: str, place: int) -> Verdict:
        """One molecule's verdict. A failure is raised."""
        known = self.known[class_id]
        verdict = known.get(place)
        if verdict is None:
            screen = self._rules.screen(class_id)
            if screen and not any(map(self._molecules[place].has, screen)):
                return _SCREENED_OUT
            verdict = self._refusal(class_id, place)
            if verdict is None:
                verdict = _checked(self._rule(class_id)(self._molecules[place]))
            known[place] = verdict
        return verdict

    def _admitted(self, class_id: str, among: int) -> int:
        """Those that no scope or genus refuses. Where a genus fails, so does the class."""
        if self._rules.declarations[class_id].scope == "is":
            among &= self._single
        for genus in self._rules.genera[class_id]:
            if unheard := among & ~self._heard.get(genus, 0):
                screen = self._rules.screen(genus)
                self.members(genus, self.batch.having(screen, unheard) if screen else unheard)
                self._heard[genus] = self._heard.get(genus, 0) | unheard
            if genus in self.failures:
                for place, failure in self.failures[genus].items():
                    if among & self._bits[place]:
                        self.failures.setdefault(class_id, {})[place] = failure
            among &= self._members.get(genus, 0)
        return among

    def _refusal(self, class_id: str, place: int) -> Verdict | None:
        """Why the molecule is not admitted, if it is not."""
        declarations = self._rules.declarations
        if declarations[class_id].scope == "is" and not self._single >> place & 1:
            return _SEVERAL_COMPONENTS
        for genus in self._rules.genera[class_id]:
            verdict = self.verdict(genus, place)
            if not verdict.member:
                return outside(declarations[genus].name, verdict)
        return None

    def _judged(self, class_id: str, admitted: int) -> int:
        known, members, rule = self.known[class_id], 0, None
        molecules, bits = self._molecules, self._bits
        for place in places_in(admitted):
            verdict = known.get(place)
            if verdict is None:
                try:
                    rule = rule or self._rule(class_id)
                    verdict = rule(molecules[place])
                    known[place] = verdict if type(verdict) is Verdict else _checked(verdict)
                except Exception as error:
                    self.failures.setdefault(class_id, {})[place] = describe(error)
                    continue
            if verdict.member:
                members |= bits[place]
        return members

    def _rule(self, class_id: str) -> Rule:
        """The class's own test."""
        if self._rules.declarations[class_id].series != "facts":
            return self._rules.loader.rule(class_id)
        lookup = self._rules.loader.lookup(class_id)
        return lambda molecule: lookup.verdict(self._found_by(lookup, molecule), class_id)

    def _found_by(self, lookup: Lookup, molecule: Molecule) -> Findings:
        findings = self._findings[lookup]
        found = findings.get(molecule)
        if found is None:
            found = findings[molecule] = lookup.findings(molecule)
        return found


def _checked(verdict: object) -> Verdict:
    if not isinstance(verdict, Verdict):
        raise TypeError(f"classify returned {type(verdict).__name__}, not yes(...) or no(...)")
    return verdict


def describe(error: Exception) -> str:
    """The error, with the last line of a program that it passed through."""
    place = ""
    trace = error.__traceback__
    while trace:
        filename = trace.tb_frame.f_code.co_filename
        if filename.startswith("<") and ":" in filename:
            place = f" ({filename.strip('<>')}, line {trace.tb_lineno})"
        trace = trace.tb_next
    return f"{type(error).__name__}: {error}{place}"
