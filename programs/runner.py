"""Runs programs on a molecule, in this process. Untrusted ones go through `molkind.sandbox`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from molkind.chem.molecule import Molecule
from molkind.chem.verdict import Verdict
from molkind.programs.gates import needed, offered
from molkind.programs.program import Declaration, ProgramError

_SEVERAL_COMPONENTS = Verdict(False, "is a salt or mixture, not a single molecule")
_SCREENED_OUT = Verdict(False, "lacks the substructure that every member has")
_WORTH_A_FINGERPRINT = 200
# A class, and its screens with the bits that each needs.
_Branch = tuple[str, list[tuple[str, int]]]


class Outcome(NamedTuple):
    """What programs made of one molecule, by class id. A failure is the error's text."""

    verdicts: dict[str, Verdict]
    failures: dict[str, str]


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
        self._gated = screening and len(self._targets) >= _WORTH_A_FINGERPRINT
        self._compiled: dict[str | None, list[_Branch]] = {}
        # Each program hangs below its first genus, so that a failed class skips its whole subtree.
        self._below: dict[str | None, list[str]] = defaultdict(list)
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
        known = self._begin(molecule)
        outcome = Outcome({}, {})
        lacking = ~offered(molecule) if self._gated else 0
        pending = list(self._branches(None))
        for class_id, screens in pending:
            for smarts, bits in screens:
                if not bits & lacking and molecule.has(smarts):
                    break
            else:
                if screens:
                    known[class_id] = _SCREENED_OUT
                    continue
            verdict = known.get(class_id)
            if verdict is None:
                try:
                    verdict = known[class_id] = self._decide(molecule, class_id, known)
                except Exception as error:
                    outcome.failures[class_id] = _describe(error)
                    continue
            if verdict.member:
                if class_id in self._targets:
                    outcome.verdicts[class_id] = verdict
                pending += self._branches(class_id)
        molecule.judge = None
        return outcome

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

    def _branches(self, above: str | None) -> list[_Branch]:
        """The programs that hang below a class. Their screens are compiled when first reached."""
        branches = self._compiled.get(above)
        if branches is None:
            branches = self._compiled[above] = [
                (
                    term,
                    [
                        (smarts, needed(smarts) if self._gated else 0)
                        for smarts in self._screen(term)
                    ],
                )
                for term in self._below.get(above, ())
            ]
        return branches

    def _screen(self, class_id: str) -> tuple[str, ...]:
        return self._declarations[class_id].screen if self._screening else ()

    def _begin(self, molecule: Molecule) -> dict[str, Verdict]:
        known: dict[str, Verdict] = {}
        resolve = self._dependencies.resolve
        molecule.judge = lambda judged, name: self._verdict(judged, resolve(name), known)
        return known

    def _verdict(self, molecule: Molecule, class_id: str, known: dict[str, Verdict]) -> Verdict:
        verdict = known.get(class_id)
        if verdict is None:
            verdict = known[class_id] = self._decide(molecule, class_id, known)
        return verdict

    def _decide(self, molecule: Molecule, class_id: str, known: dict[str, Verdict]) -> Verdict:
        declared = self._declarations[class_id]
        if declared.scope == "is" and "." in molecule.smiles:
            return _SEVERAL_COMPONENTS
        if self._screening and declared.screen and not any(map(molecule.has, declared.screen)):
            return _SCREENED_OUT
        for genus in self._genus[class_id]:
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
