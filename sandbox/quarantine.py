"""Keeps a program that loops or crashes from failing the programs that share its job."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from molkind.programs.runner import Outcome
from molkind.sandbox.protocol import Job

# Runs a job. Gives its outcomes, and the index of the molecule that failed first, if any did.
RunJob = Callable[[Job], tuple[list[Outcome], int | None]]
# The search for a culprit gets this share of the time limit. A wrong suspicion costs only time.
_PROBE_SHARE = 0.1


class Quarantine:
    """A program that has failed once gets a child of its own from then on."""

    def __init__(self, run: RunJob) -> None:
        self._run = run
        self._suspects: set[str] = set()

    def run(self, job: Job) -> list[Outcome]:
        """One outcome per molecule, in which a failure belongs to the program that caused it."""
        targets: dict[str, list[str]] = defaultdict(list)
        for class_id in job.targets:
            targets[job.programs[class_id].source].append(class_id)
        if len(targets) < 2 or job.max_failures is not None:
            return self._run(job)[0]

        def part(sources: Sequence[str]) -> Job:
            return replace(job, targets=[one for source in sources for one in targets[source]])

        def culprits(sources: list[str], molecule: bytes) -> list[str]:
            seconds = job.seconds_per_molecule * _PROBE_SHARE
            probe = replace(part(sources), molecules=[molecule], seconds_per_molecule=seconds)
            if self._run(probe)[1] is None:
                return []
            if not (middle := len(sources) // 2):
                return sources
            return culprits(sources[:middle], molecule) + culprits(sources[middle:], molecule)

        outcomes = [Outcome({}, {}) for _ in job.molecules]
        while trusted := [source for source in targets if source not in self._suspects]:
            together, failed = self._run(replace(part(trusted), max_failures=1))
            if failed is None:
                outcomes = together
                break
            self._suspects.update(culprits(trusted, job.molecules[failed]) or trusted)
        for source in targets.keys() & self._suspects:
            for outcome, alone in zip(outcomes, self._run(part([source]))[0], strict=True):
                outcome.verdicts.update(alone.verdicts)
                outcome.failures.update(alone.failures)
        return outcomes
