"""What a locked-down child does, and the shared memory in which it leaves its results."""

import gc
import mmap
import operator
from collections.abc import Iterator
from time import perf_counter

import msgspec

from molkind.chem.molecule import Molecule
from molkind.programs.runner import Outcome
from molkind.sandbox.warming import WarmMolecules
from molkind.sandbox.wire import REPORT_BYTES, Load, Run

OUTPUT_BYTES = 1 << 20
FLOOD = f"flood of output: more than {OUTPUT_BYTES >> 20} MB for one molecule"
# Warming does not pay for a quicker molecule, and could stall the worker on a slower one.
_WORTH_WARMING_SECONDS = (0.000_15, 0.5)
_BATCH = 512
# The hook lets NumPy's integers pass as atoms.
_encode = msgspec.msgpack.Encoder(enc_hook=operator.index).encode


class Slate:
    """Memory shared with one child. Writing costs no system call, and outlasts a crash.

    The child can write anything here, so no reading of it may fail or be unbounded.
    """

    def __init__(self, molecules: int, wish_bytes: int) -> None:
        self._molecules = molecules
        self._wish_bytes = wish_bytes
        # The number of finished molecules, then the length of each one's record.
        self._numbers = memoryview(mmap.mmap(-1, 4 * (1 + molecules))).cast("I")
        self._records = mmap.mmap(-1, REPORT_BYTES)
        self._wishes = mmap.mmap(-1, molecules * wish_bytes)

    @property
    def finished(self) -> int:
        """How many molecules are done, which is also the place of the one in hand."""
        return min(self._numbers[0], self._molecules)

    def finish(self, place: int, record: bytes) -> bool:
        """Store a molecule's record, and say whether there is room for another."""
        self._numbers[1 + place] = self._records.write(record)
        self._numbers[0] = place + 1
        return self._records.tell() + OUTPUT_BYTES <= REPORT_BYTES

    def wish(self, place: int, bits: int) -> None:
        """Ask for these perceptions of the molecule to be kept warm."""
        start = place * self._wish_bytes
        self._wishes[start : start + self._wish_bytes] = bits.to_bytes(self._wish_bytes)

    def records(self) -> list[bytes]:
        """The finished molecules' records. Read them once."""
        return list(map(self._records.read, self._numbers[1 : 1 + self.finished]))

    def wishes(self) -> Iterator[tuple[int, int]]:
        """The place and bits of each wish. Read them once."""
        for place in range(self.finished):
            if bits := int.from_bytes(self._wishes.read(self._wish_bytes)):
                yield place, bits


def judge(load: Load, run: Run, warm: WarmMolecules, slate: Slate) -> None:
    """Run the programs until the molecules end, or another child had better take over."""
    if run.in_batches:
        _judge_in_batches(load, run, slate)
    else:
        _judge_each(load, run, warm, slate)


def _judge_in_batches(load: Load, run: Run, slate: Slate) -> None:
    runner, waiting = load.runner(), load.molecules[run.start :]
    # As in a classifier's worker: a batch leaves few cycles, and very many small objects.
    gc.disable()
    for start in range(0, len(waiting), _BATCH):
        molecules = list(map(Molecule.from_bytes, waiting[start : start + _BATCH]))
        for place, outcome in enumerate(runner.members_of_each(molecules), start):
            record = _encode(outcome) if outcome.verdicts else b""
            if outcome.failures or len(record) > OUTPUT_BYTES or not slate.finish(place, record):
                return
        gc.collect(0)


def _judge_each(load: Load, run: Run, warm: WarmMolecules, slate: Slate) -> None:
    runner = load.runner()
    decide = runner.members if load.members_only else runner.verdicts
    quickest, slowest = _WORTH_WARMING_SECONDS
    failures = 0
    for place in range(len(load.molecules) - run.start):
        packed = load.molecules[run.start + place]
        try:
            molecule = warm.molecules.get(packed)
            known = warm.perceived(molecule) if molecule else 0
            molecule = molecule or Molecule.from_bytes(packed)
            began = perf_counter()
            outcome = decide(molecule)
            if quickest < perf_counter() - began < slowest:
                slate.wish(place, warm.perceived(molecule) & ~known)
            record = _encode(outcome) if outcome.verdicts or outcome.failures else b""
            fault = FLOOD if len(record) > OUTPUT_BYTES else None
        except BaseException as error:
            fault = f"{type(error).__name__}: {ascii(str(error)[:500])[1:-1]}"
        if fault:
            outcome = Outcome({}, dict.fromkeys(load.targets, fault))
            record = _encode(outcome)
        if not slate.finish(place, record):
            return
        if outcome.failures:
            failures += 1
            # A hog may still hold its memory, and would fail every later molecule.
            hog = any(text.startswith("MemoryError") for text in outcome.failures.values())
            if hog or failures >= run.max_failures:
                return
