"""Runs programs on a molecule, in this process. Untrusted ones go through `molkind.sandbox`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from molkind.chem.molecule import Molecule
from molkind.chem.verdict import Verdict
from molkind.programs.program import Declaration, ProgramError
from molkind.programs.sieve import Sifter

_SEVERAL_COMPONENTS = Verdict(False, "is a salt or mixture, not a single molecule")
_SCREENED_OUT = Verdict(False, "lacks the substructure that every member has")
_WORTH_A_SIEVE = 200
_TOGETHER = 64


class Outcome(NamedTuple):
    """What programs made of one molecule, by class id. A failure is the error's text."""

    verdicts: dict[str, Verdict]
    failures: dict[str, str]


# A molecule, the verdicts on it so far, and its outcome.
_Case = tuple[Molecule, dict[str, Verdict], Outcome]


class Dependencies:
    """Which classes' verdicts each program needs."""

    def __init__(self, declarations: Mapping[str, Declaration]) -> None:
        self._declarations = declarations
        self._ids = {declared.name: class_id for class_id, declared in declarations.items()}
        self._ids.update({class_id: class_id for class_id in declarations})

    def resolve(self, name: str) -> str:
        """The id for a name or id in `within` or `verdict`."""
        if name not in self._ids:
            raise ProgramError(f"the class {name!r} has no program")
        return self._ids[name]

    def genus(self, class_id: str) -> list[str]:
        """The classes that the program lies within."""
        return [self.resolve(name) for name in self._declarations[class_id].within]

    def direct(self, class_id: str) -> list[str]:
        """The genus, and the classes that the body uses."""
        uses = self._declarations[class_id].uses
        return self.genus(class_id) + [self.resolve(name) for name in uses]

    def closure(self, class_ids: Iterable[str]) -> list[str]:
        """These classes and all that they need, each after what it needs. Cycles are refused."""
        needs: dict[str, list[str]] = {}
        frontier = list(class_ids)
        while frontier:
            class_id = frontier.pop()
            if class_id not in needs:
                needs[class_id] = self.direct(class_id)
                frontier += needs[class_id]
        try:
            return list(TopologicalSorter(needs).static_order())
        except CycleError as error:
            names = " -> ".join(self._declarations[term].name for term in error.args[1])
            raise ProgramError(f"programs depend on each other in a cycle: {names}") from error


class Runner:
    """Judges molecules for the `targets`, or for all classes. Programs load on first use.

    `screening=False` calls programs whose screen fails too: slower, with more telling reasons.
    `assumed` classes are known to hold for every molecule, so a `within` on them is not checked.
    """

    def __init__(
        self,
        declarations: Mapping[str, Declaration],
        source_of: Callable[[str], str],
        *,
        targets: Collection[str] | None = None,
        screening: bool = True,
        assumed: Collection[str] = (),
    ) -> None:
        self._declarations = declarations
        self._source_of = source_of
        self._screening = screening
        self._dependencies = Dependencies(declarations)
        self._targets = frozenset(declarations if targets is None else targets)
        self._loaded: dict[str, Callable[[Molecule], Verdict]] = {}
        self._genus = {
            class_id: [term for term in self._dependencies.genus(class_id) if term not in assumed]
            for class_id in declarations
        }
        self._sifter = Sifter() if screening and len(self._targets) >= _WORTH_A_SIEVE else None
        # Each program hangs below its first genus, so that a failed class skips its whole subtree.
        self._below: dict[str | None, list[tuple[str, tuple[str, ...]]]] = defaultdict(list)
        placed: set[str | None] = {None}
        for target in sorted(self._targets):
            class_id: str | None = target
            while class_id is not None and class_id not in placed:
                placed.add(class_id)
                above = next(iter(self._genus[class_id]), None)
                screen = declarations[class_id].screen if screening else ()
                self._below[above].append((class_id, screen))
                class_id = above

    def members(self, molecule: Molecule) -> Outcome:
        """The targets that say yes. A target that is not listed, nor failed, says no."""
        return self._members_together([molecule])[0]

    def members_of_each(self, molecules: Sequence[Molecule]) -> list[Outcome]:
        """As `members`, and faster: a program judges several molecules while it is in the cache."""
        outcomes = []
        for start in range(0, len(molecules), _TOGETHER):
            group = molecules[start : start + _TOGETHER]
            outcomes += self._members_together(group)
            # The next group then reuses memory that is still in the processor's cache.
            for molecule in group:
                molecule.forget()
        return outcomes

    def verdicts(self, molecule: Molecule) -> Outcome:
        """Every target's verdict, yes or no."""
        known = self._begin(molecule)
        outcome = Outcome({}, {})
        for class_id in self._targets:
            try:
                outcome.verdicts[class_id] = self._verdict(molecule, class_id, known)
            except Exception as error:
                outcome.failures[class_id] = _describe(error)
        molecule.judge = None
        return outcome

    def _members_together(self, molecules: Sequence[Molecule]) -> list[Outcome]:
        """A set of these molecules is an integer, with a bit for each."""
        cases = {
            1 << place: (molecule, self._begin(molecule), Outcome({}, {}))
            for place, molecule in enumerate(molecules)
        }
        possible = self._sifter.prepare(molecules) if self._sifter else {}
        pending: list[tuple[str | None, int]] = [(None, sum(cases))]
        for genus, within in pending:
            for class_id, screen in self._below[genus]:
                passed = 0 if screen else within
                for smarts in screen:
                    untried = within & possible.get(smarts, -1) & ~passed
                    while untried:
                        bit = untried & -untried
                        untried ^= bit
                        if cases[bit][0].has(smarts):
                            passed |= bit
                if passed and (members := self._members_among(passed, cases, class_id)):
                    pending.append((class_id, members))
        for molecule in molecules:
            molecule.judge = None
            if self._sifter:
                self._sifter.learn(molecule)
        return [outcome for _, _, outcome in cases.values()]

    def _members_among(self, untried: int, cases: Mapping[int, _Case], class_id: str) -> int:
        members = 0
        while untried:
            bit = untried & -untried
            untried ^= bit
            molecule, known, outcome = cases[bit]
            verdict = known.get(class_id)
            if verdict is None:
                try:
                    verdict = known[class_id] = self._decide(molecule, class_id, known)
                except Exception as error:
                    outcome.failures[class_id] = _describe(error)
                    continue
            if verdict.member:
                members |= bit
                if class_id in self._targets:
                    outcome.verdicts[class_id] = verdict
        return members

    def _begin(self, molecule: Molecule) -> dict[str, Verdict]:
        known: dict[str, Verdict] = {}
        resolve = self._dependencies.resolve
        molecule.judge = lambda judged, name: self._verdict(judged, resolve(name), known)
        return known

    def _verdict(self, molecule: Molecule, class_id: str, known: dict[str, Verdict]) -> Verdict:
        verdict = known.get(class_id)
        if verdict is None:
            screen = self._declarations[class_id].screen
            if screen and self._screening and not any(map(molecule.has, screen)):
                return _SCREENED_OUT
            verdict = known[class_id] = self._decide(molecule, class_id, known)
        return verdict

    def _decide(self, molecule: Molecule, class_id: str, known: dict[str, Verdict]) -> Verdict:
        if "." in molecule.smiles and self._declarations[class_id].scope == "is":
            return _SEVERAL_COMPONENTS
        for genus in self._genus[class_id]:
            verdict = known.get(genus)
            if verdict is None:
                verdict = self._verdict(molecule, genus, known)
            if not verdict.member:
                if verdict.reason.startswith("is outside "):
                    return verdict
                name = self._declarations[genus].name
                return Verdict(False, f"is outside {name}: it {verdict.reason}", verdict.atoms)
        verdict = (self._loaded.get(class_id) or self._load(class_id))(molecule)
        if not isinstance(verdict, Verdict):
            raise TypeError(f"classify returned {type(verdict).__name__}, not yes(...) or no(...)")
        return verdict

    def _load(self, class_id: str) -> Callable[[Molecule], Verdict]:
        namespace: dict[str, Any] = {"__name__": "program"}
        exec(compile(self._source_of(class_id), f"<{class_id}>", "exec"), namespace)
        self._loaded[class_id] = namespace["classify"]
        return self._loaded[class_id]


def _describe(error: Exception) -> str:
    """The error, with the last line of a program that it passed through."""
    place = ""
    trace = error.__traceback__
    while trace:
        filename = trace.tb_frame.f_code.co_filename
        if filename.startswith("<") and ":" in filename:
            place = f" ({filename.strip('<>')}, line {trace.tb_lineno})"
        trace = trace.tb_next
    return f"{type(error).__name__}: {error}{place}"
