"""Runs programs on a molecule, in this process. Untrusted ones go through `molkind.sandbox`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from molkind.chem.matching.batches import Batch, Batcher, places_in
from molkind.chem.molecule import JUDGE, Molecule
from molkind.chem.verdict import Verdict
from molkind.programs.hearing import Hearing, Rules, describe
from molkind.programs.loading import Loader
from molkind.programs.lookup import Lookup
from molkind.programs.program import Declaration, ProgramError

# Fewer programs do not pay for putting the atoms into arrays.
WORTH_BATCHES = 200
# The atoms in one batch, which bound the memory that it takes.
_MOST_ATOMS = 32_000


class Outcome(NamedTuple):
    """What programs made of one molecule, by class id. A failure is the error's text."""

    verdicts: dict[str, Verdict]
    failures: dict[str, str]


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
        self._dependencies = dependencies = Dependencies(declarations)
        self._targets = frozenset(declarations if targets is None else targets)
        genera = {
            class_id: [term for term in dependencies.genus(class_id) if term not in assumed]
            for class_id in declarations
        }
        self._rules = Rules(declarations, genera, Loader(source_of), screening)
        self._batcher = Batcher() if screening and len(self._targets) >= WORTH_BATCHES else None
        # Each program hangs below its first genus, so that a failed class skips its whole subtree.
        self._below: dict[str | None, list[str]] = defaultdict(list)
        self._steps: dict[str | None, list[_Step]] = {}
        placed: set[str | None] = {None}
        for target in sorted(self._targets):
            class_id: str | None = target
            while class_id is not None and class_id not in placed:
                placed.add(class_id)
                above = next(iter(genera[class_id]), None)
                self._below[above].append(class_id)
                class_id = above

    def members(self, molecule: Molecule) -> Outcome:
        """The targets that say yes. A target that is not listed, nor failed, says no."""
        return self._members_together([molecule])[0]

    def members_of_each(self, molecules: Sequence[Molecule]) -> list[Outcome]:
        """As `members`, and faster: the molecules are matched and judged together."""
        outcomes = []
        for group in _groups(molecules):
            outcomes += self._members_together(group)
            for molecule in group:
                molecule.forget()
        return outcomes

    def verdicts(self, molecule: Molecule) -> Outcome:
        """Every target's verdict, yes or no, with its full reason."""
        outcome = Outcome({}, {})
        with self._hearing(Batch([molecule])) as hearing:
            for class_id in self._targets:
                try:
                    outcome.verdicts[class_id] = hearing.verdict(class_id, 0).explained()
                except Exception as error:
                    outcome.failures[class_id] = describe(error)
        return outcome

    @contextmanager
    def asking(self, molecule: Molecule) -> Iterator[Callable[[str], bool]]:
        """Whether any class's program says yes, run only when asked. One that fails says no."""
        with self._hearing(Batch([molecule])) as hearing:

            def is_member(class_id: str) -> bool:
                try:
                    return hearing.verdict(class_id, 0).member
                except Exception:
                    return False

            yield is_member

    @contextmanager
    def _hearing(self, batch: Batch) -> Iterator[Hearing]:
        """While this lasts, programs can ask these molecules for other classes' verdicts."""
        hearing, resolve = Hearing(self._rules, batch), self._dependencies.resolve
        places = {molecule: place for place, molecule in enumerate(batch.molecules)}
        token = JUDGE.set(lambda molecule, name: hearing.verdict(resolve(name), places[molecule]))
        try:
            yield hearing
        finally:
            JUDGE.reset(token)

    def _members_together(self, molecules: Sequence[Molecule]) -> list[Outcome]:
        batcher = self._batcher
        together = batcher.together(molecules) if batcher else nullcontext(Batch(molecules))
        outcomes = [Outcome({}, {}) for _ in molecules]
        verdicts_of = [outcome.verdicts for outcome in outcomes]
        with together as batch, self._hearing(batch) as hearing:
            for class_id, members in self._descend(hearing):
                if class_id in self._targets:
                    verdicts = hearing.known[class_id]
                    for place in places_in(members):
                        verdicts_of[place][class_id] = verdicts[place]
        for class_id, failures in hearing.failures.items():
            for place, failure in failures.items():
                outcomes[place].failures[class_id] = failure
        return outcomes

    def _descend(self, hearing: Hearing) -> Iterator[tuple[str, int]]:
        """Each class that has members, with them, from the most general class down."""
        pending: list[tuple[str | None, int]] = [(None, hearing.everyone)]
        having = hearing.batch.having
        for genus, within in pending:
            for class_ids, screen, lookup in self._steps.get(genus) or self._plan(genus):
                if not (passed := having(screen, within) if screen else within):
                    continue
                hopeful = hearing.fitting(lookup, class_ids, passed) if lookup else None
                for class_id in class_ids if hopeful is None else hopeful:
                    among = hopeful[class_id] if hopeful else passed
                    if members := hearing.members(class_id, among):
                        yield class_id, members
                        if class_id in self._below:
                            pending.append((class_id, members))

    def _plan(self, genus: str | None) -> list[_Step]:
        """The steps below a genus. A series that does not load fails row by row, as programs do."""
        steps: list[_Step] = []
        rows: dict[tuple[tuple[str, ...], Lookup], set[str]] = defaultdict(set)
        for class_id in self._below.get(genus, ()):
            screen, lookup = self._rules.screen(class_id), None
            if self._rules.declarations[class_id].series == "facts":
                with suppress(Exception):
                    lookup = self._rules.loader.lookup(class_id)
            if lookup:
                rows[screen, lookup].add(class_id)
            else:
                steps.append(_Step([class_id], screen, None))
        steps += [_Step(class_ids, *shared) for shared, class_ids in rows.items()]
        self._steps[genus] = steps
        return steps


def _groups(molecules: Sequence[Molecule]) -> Iterator[Sequence[Molecule]]:
    start = atoms = 0
    for end, molecule in enumerate(molecules, 1):
        atoms += len(molecule.atoms)
        if atoms >= _MOST_ATOMS or end == len(molecules):
            yield molecules[start:end]
            start, atoms = end, 0
