"""Runs programs one at a time, for a caller that learns as it goes which verdicts it needs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from molkind.chem.molecule import Molecule
from molkind.programs.runner import Runner


class AskedRunner(Runner):
    """Any class may be asked about, whatever the targets."""

    @contextmanager
    def asking(self, molecule: Molecule) -> Iterator[Callable[[str], bool]]:
        """Whether a class's program says yes to the molecule. One that fails says no."""
        with self._judging([molecule]) as [case]:

            def is_member(class_id: str) -> bool:
                try:
                    return self._verdict(case, class_id).member
                except Exception:
                    return False

            yield is_member
