"""What every sandbox does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from molkind.base.errors import MolkindError
from molkind.programs.program import Program
from molkind.programs.runner import Outcome


class SandboxUnavailable(MolkindError):
    """No isolation can be had here. The message says how to get some."""


@dataclass(frozen=True, kw_only=True)
class Job:
    """Programs to run on molecules. The options are those of `molkind.programs.runner.Runner`.

    `programs` holds the targets and all that they need, by class id. `molecules` are as
    `Molecule.to_bytes` writes them. With `members_only`, verdicts of no are left out.
    After `max_failures` molecules have failed, the rest fail too without being run.
    """

    programs: Mapping[str, Program]
    targets: Sequence[str]
    molecules: Sequence[bytes]
    members_only: bool = False
    screening: bool = True
    assumed: Sequence[str] = ()
    seconds_per_molecule: float = 2.0
    max_failures: int | None = None


class Sandbox(Protocol):
    """Runs each job in a fresh locked-down process. Not for several threads at once."""

    def run(self, job: Job) -> list[Outcome]:
        """One outcome per molecule, in order.

        A crash, time-out, memory hog or flood of output is a failure of its program on that
        molecule, and the job goes on. With `max_failures`, it fails every target there.
        A fault of the sandbox itself raises.
        """

    def close(self) -> None:
        """End every process that the sandbox started."""
