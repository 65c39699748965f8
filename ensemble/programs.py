"""The programs that an answer consults: shipped ones in this process, a user's in a sandbox."""

from collections.abc import Collection, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from molkind.chem.molecule import Molecule
from molkind.programs.program import Program
from molkind.programs.registry import Registry
from molkind.programs.runner import Dependencies, Outcome, Runner
from molkind.sandbox.protocol import Job, Sandbox


class Programs:
    """A user's program takes the place of a shipped one for the same class."""

    def __init__(self, registry: Path | None = None) -> None:
        self.shipped = Registry()
        self.private = Registry.existing(registry) if registry else None
        self.records = dict(self.shipped.records)
        self.hierarchy = self.shipped.hierarchy
        if self.private:
            self.records = self.private.lay_over(self.shipped)
            self.hierarchy = self.private.hierarchy.merged_with(self.hierarchy)
        self.declarations = {term: record.declaration for term, record in self.records.items()}
        self._runners: dict[tuple[frozenset[str], bool], Runner] = {}
        self._exits = ExitStack()

    @cached_property
    def version(self) -> str:
        """The shipped registry's version, and after a plus sign the user's."""
        return "+".join(one.version for one in (self.shipped, self.private) if one)

    def members(self, molecules: Sequence[Molecule], targets: frozenset[str]) -> list[Outcome]:
        """For each molecule, the targets whose programs say yes."""
        private = self._private(targets)
        runner = self._runner(targets - private if private else targets, screening=True)
        outcomes = runner.members_of_each(molecules)
        if private and molecules:
            sandboxed = self._run_sandboxed(molecules, private, members_only=True)
            for outcome, extra in zip(outcomes, sandboxed, strict=True):
                outcome.verdicts.update(extra.verdicts)
                outcome.failures.update(extra.failures)
        return outcomes

    def verdict(self, molecule: Molecule, class_id: str) -> Outcome:
        """One program's verdict, unscreened, so that a no names the condition that failed."""
        if self._private([class_id]):
            return self._run_sandboxed([molecule], [class_id], members_only=False)[0]
        return self._runner(frozenset([class_id]), screening=False).verdicts(molecule)

    def program(self, class_id: str) -> Program:
        """The program in force for a class."""
        registry = self.private if self.private and self._private([class_id]) else self.shipped
        return registry.program(class_id)

    def close(self) -> None:
        """End the sandbox, if one was started."""
        self._exits.close()

    def _private(self, class_ids: Collection[str]) -> set[str]:
        return self.private.records.keys() & class_ids if self.private else set()

    def _runner(self, targets: frozenset[str], *, screening: bool) -> Runner:
        if (targets, screening) not in self._runners:
            self._runners[targets, screening] = Runner(
                self.shipped.declarations, self.shipped.source, targets=targets, screening=screening
            )
        return self._runners[targets, screening]

    def _run_sandboxed(
        self, molecules: Sequence[Molecule], targets: Collection[str], *, members_only: bool
    ) -> list[Outcome]:
        needed = Dependencies(self.declarations).closure(targets)
        job = Job(
            programs={class_id: self.program(class_id) for class_id in needed},
            targets=sorted(targets),
            molecules=[molecule.to_bytes() for molecule in molecules],
            members_only=members_only,
            screening=members_only,
        )
        return self._sandbox.run(job)

    @cached_property
    def _sandbox(self) -> Sandbox:
        from molkind.sandbox.opening import open_sandbox

        return self._exits.enter_context(open_sandbox())
