"""Runs programs on a molecule, in this process. Untrusted ones go through `molkind.sandbox`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from molkind.chem.matching.batches import Batcher
from molkind.chem.molecule import JUDGE, Molecule
from molkind.chem.verdict import Verdict, outside
from molkind.programs.loading import Loader
from molkind.programs.lookup import Findings, Lookup
from molkind.programs.program import Declaration, ProgramError

_SEVERAL_COMPONENTS = Verdict(False, "is a salt or mixture, not a single molecule")
_SCREENED_OUT = Verdict(False, "lacks the substructure that every member has")
_WORTH_BATCHES = 200
_TOGETHER = 256


class Outcome(NamedTuple):
    """What programs made of one molecule, by class id. A failure is the error's text."""

    verdicts: dict[str, Verdict]
    failures: dict[str, str]


class _Case:
    """A molecule, and all that is known of it so far."""

    __slots__ = ("findings", "known", "molecule", "outcome")

    def __init__(self, molecule: Molecule) -> None:
        self.molecule = molecule
        self.known: dict[str, Verdict] = {}
        self.findings: dict[Lookup, Findings] = {}
        self.outcome = Outcome({}, {})

    def found_by(self, lookup: Lookup) -> Findings:
        found = self.findings.get(lookup)
        if found is None:
            found = self.findings[lookup] = lookup.findings(self.molecule)
        return found


class _Step(NamedTuple):
    """One program, or the rows of one series that are looked up together."""

    class_ids: Collection[str]
    screen: tuple[str, ...]
    lookup: Lookup | None


class Dependencies:
    """Which classes' verdicts each program needs."""

    def __init__(self, declarations: Mapping[str, Declaration]) -> None:
        self._declarations = declarations
        self._ids = {old: term for term, one in declarations.items() for old in one.former_names}
        self._ids.update({declared.name: class_id for class_id, declared in declarations.items()})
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
        self._loader = Loader(source_of)
        self._screening = screening
        self._dependencies = Dependencies(declarations)
        self._targets = frozenset(declarations if targets is None else targets)
        self._genus = {
            class_id: [term for term in self._dependencies.genus(class_id) if term not in assumed]
            for class_id in declarations
        }
        self._batcher = Batcher() if screening and len(self._targets) >= _WORTH_BATCHES else None
        # Each program hangs below its first genus, so that a failed class skips its whole subtree.
        self._below: dict[str | None, list[str]] = defaultdict(list)
        self._steps: dict[str | None, list[_Step]] = {}
        placed: set[str | None] = {None}
        for target in sorted(self._targets):
            class_id: str | None = target
            while class_id is not None and class_id not in placed:
                placed.add(class_id)
                above = next(iter(self._genus[class_id]), None)
                self._below[above].append(class_id)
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
        """Every target's verdict, yes or no, with its full reason."""
        with self._judging([molecule]) as [case]:
            for class_id in self._targets:
                try:
                    case.outcome.verdicts[class_id] = self._verdict(case, class_id).explained()
                except Exception as error:
                    case.outcome.failures[class_id] = _describe(error)
        return case.outcome

    @contextmanager
    def asking(self, molecule: Molecule) -> Iterator[Callable[[str], bool]]:
        """Whether any class's program says yes, run only when asked. One that fails says no."""
        with self._judging([molecule]) as [case]:

            def is_member(class_id: str) -> bool:
                try:
                    return self._verdict(case, class_id).member
                except Exception:
                    return False

            yield is_member

    @contextmanager
    def _judging(self, molecules: Sequence[Molecule]) -> Iterator[list[_Case]]:
        """While this lasts, programs can ask these molecules for other classes' verdicts."""
        cases = list(map(_Case, molecules))
        case_of, resolve = dict(zip(molecules, cases, strict=True)), self._dependencies.resolve
        token = JUDGE.set(lambda molecule, name: self._verdict(case_of[molecule], resolve(name)))
        try:
            yield cases
        finally:
            JUDGE.reset(token)

    def _members_together(self, molecules: Sequence[Molecule]) -> list[Outcome]:
        """A set of these molecules is an integer, with a bit for each."""
        batch = self._batcher.batch(molecules) if self._batcher else None
        possible = batch.possible if batch else {}
        with self._judging(batch.members() if batch else molecules) as listed:
            cases = {1 << place: case for place, case in enumerate(listed)}
            pending: list[tuple[str | None, int]] = [(None, sum(cases))]
            for genus, within in pending:
                for step in self._steps.get(genus) or self._plan(genus):
                    passed = 0 if step.screen else within
                    for smarts in step.screen:
                        untried = within & possible.get(smarts, -1) & ~passed
                        while untried:
                            bit = untried & -untried
                            untried ^= bit
                            if cases[bit].molecule.has(smarts):
                                passed |= bit
                    if passed:
                        pending += self._members_among(passed, cases, step).items()
        if self._batcher and batch:
            self._batcher.learn(batch)
        return [case.outcome for case in listed]

    def _plan(self, genus: str | None) -> list[_Step]:
        """The steps below a genus. A series that does not load fails row by row, as programs do."""
        steps: list[_Step] = []
        rows: dict[tuple[tuple[str, ...], Lookup], set[str]] = defaultdict(set)
        for class_id in self._below.get(genus, ()):
            declared = self._declarations[class_id]
            screen = declared.screen if self._screening else ()
            lookup = None
            if declared.series == "facts":
                with suppress(Exception):
                    lookup = self._loader.lookup(class_id)
            if lookup:
                rows[screen, lookup].add(class_id)
            else:
                steps.append(_Step([class_id], screen, None))
        steps += [_Step(class_ids, *shared) for shared, class_ids in rows.items()]
        self._steps[genus] = steps
        return steps

    def _members_among(
        self, untried: int, cases: Mapping[int, _Case], step: _Step
    ) -> dict[str, int]:
        """The step's members, for those of its classes that others lie within."""
        members: dict[str, int] = {}
        class_ids, _, lookup = step
        while untried:
            bit = untried & -untried
            untried ^= bit
            case = cases[bit]
            hopeful = class_ids
            if lookup:
                try:
                    hopeful = [term for term in case.found_by(lookup).members if term in class_ids]
                except Exception:
                    # Each row then fails, unless its own genus refuses the molecule.
                    hopeful = sorted(class_ids)
            for class_id in hopeful:
                verdict = case.known.get(class_id)
                if verdict is None:
                    try:
                        verdict = case.known[class_id] = self._decide(case, class_id)
                    except Exception as error:
                        case.outcome.failures[class_id] = _describe(error)
                        continue
                if verdict.member:
                    if class_id in self._targets:
                        case.outcome.verdicts[class_id] = verdict
                    if class_id in self._below:
                        members[class_id] = members.get(class_id, 0) | bit
        return members

    def _verdict(self, case: _Case, class_id: str) -> Verdict:
        verdict = case.known.get(class_id)
        if verdict is None:
            screen = self._declarations[class_id].screen
            if screen and self._screening and not any(map(case.molecule.has, screen)):
                return _SCREENED_OUT
            verdict = case.known[class_id] = self._decide(case, class_id)
        return verdict

    def _decide(self, case: _Case, class_id: str) -> Verdict:
        declared = self._declarations[class_id]
        if declared.scope == "is" and "." in case.molecule.smiles:
            return _SEVERAL_COMPONENTS
        for genus in self._genus[class_id]:
            verdict = case.known.get(genus)
            if verdict is None:
                verdict = self._verdict(case, genus)
            if not verdict.member:
                return outside(self._declarations[genus].name, verdict)
        if declared.series == "facts":
            lookup = self._loader.lookup(class_id)
            return lookup.verdict(case.found_by(lookup), class_id)
        verdict = self._loader.rule(class_id)(case.molecule)
        if not isinstance(verdict, Verdict):
            raise TypeError(f"classify returned {type(verdict).__name__}, not yes(...) or no(...)")
        return verdict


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
