"""Keeps, in the worker, molecules on which the toolkit's perceptions are already worked out.

A child inherits them by fork. All that it can send back is one bit per molecule and perception,
to say that it needed it; the worker then runs the toolkit's own function, never a program's.
"""

import ctypes
import gc
import pkgutil
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from operator import attrgetter

import molkind.chem
from molkind.chem.molecule import Molecule, perception
from molkind.sandbox.lockdown import memory_in_use

Step = Callable[[Molecule], object]
# Counted as packed. In memory, with its perceptions, a molecule is about 40 times as large.
_CAPACITY_BYTES = 10 << 20
_WORKER_BYTES = 600 << 20
_MAX_WISHES = 200_000
# A molecule gives up its place only after this many loads without it, so a sweep evicts nothing.
_IDLE_LOADS = 20
# A perception that takes longer ends the worker, which the caller then starts afresh.
_HANG_SECONDS = 3.0


class WarmMolecules:
    """A molecule is warmed when it comes again after a child has spent time perceiving it."""

    def __init__(self) -> None:
        perceptions = _toolkit_perceptions()
        properties = [
            name for name, value in vars(Molecule).items() if isinstance(value, cached_property)
        ]
        self._steps: list[Step] = [*perceptions, *map(attrgetter, properties)]
        keys: list[object] = [*perceptions, *properties]
        self._bits = {key: 1 << place for place, key in enumerate(keys)}
        self.wish_bytes = len(keys) // 8 + 1
        self.molecules: dict[bytes, Molecule] = {}
        self._last_load: dict[bytes, int] = {}
        self._wishes: dict[int, int] = {}
        self._loads = 0
        self._size = 0
        # A Python handler would wait for RDKit to return, and the default action is ignored in
        # the first process of a container.
        libc = ctypes.CDLL(None)
        libc.signal(signal.SIGPROF, libc._exit)

    def perceived(self, molecule: Molecule) -> int:
        """The bits of all that is worked out on the molecule."""
        return sum(self._bits.get(key, 0) for key in (*molecule.perceived, *vars(molecule)))

    def wish(self, packed: bytes, bits: int) -> None:
        """Note what to work out if the molecule comes again."""
        if len(self._wishes) >= _MAX_WISHES:
            self._wishes.clear()
        self._wishes[hash(packed)] = bits

    def prepare(self, molecules: Sequence[bytes], pulse: Callable[[], None]) -> None:
        """Grant the wishes for these molecules, as far as there is room."""
        self._loads += 1
        self._last_load.update(dict.fromkeys(self.molecules.keys() & molecules, self._loads))
        wished = [packed for packed in molecules if hash(packed) in self._wishes]
        if not wished:
            return
        if self._size + sum(map(len, wished)) > _CAPACITY_BYTES:
            self._evict_idle()
        for count, packed in enumerate(wished):
            if count % 64 == 0 and memory_in_use()[1] > _WORKER_BYTES:
                break
            if packed in self.molecules or self._size + len(packed) <= _CAPACITY_BYTES:
                self._warm(packed, self._wishes.pop(hash(packed), 0))
                pulse()
        gc.collect()

    def _warm(self, packed: bytes, bits: int) -> None:
        signal.setitimer(signal.ITIMER_PROF, _HANG_SECONDS)
        # The child meets the same error, and reports it.
        with suppress(Exception):
            if packed not in self.molecules:
                self.molecules[packed] = Molecule.from_bytes(packed)
                self._last_load[packed] = self._loads
                self._size += len(packed)
            for place, step in enumerate(self._steps):
                if bits >> place & 1:
                    step(self.molecules[packed])
        signal.setitimer(signal.ITIMER_PROF, 0)

    def _evict_idle(self) -> None:
        for packed, load in list(self._last_load.items()):
            if self._loads - load > _IDLE_LOADS:
                # Perceptions may point back at their molecule, and frozen cycles are never freed.
                self.molecules.pop(packed).forget()
                del self._last_load[packed]
                self._size -= len(packed)


def _toolkit_perceptions() -> list[Step]:
    """Import the whole toolkit, and list its `@perception` functions."""
    wrapper = perception(repr).__code__
    found: dict[Step, None] = {}
    for module in pkgutil.walk_packages(molkind.chem.__path__, "molkind.chem."):
        # A module that cannot be imported fails only the programs that use it.
        with suppress(Exception):
            for value in vars(import_module(module.name)).values():
                if getattr(value, "__code__", None) is wrapper:
                    found[value] = None
    return list(found)
