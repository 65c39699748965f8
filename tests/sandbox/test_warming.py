"""The worker's store of warm molecules is bounded, and cannot hang the worker."""

import signal
import subprocess
import sys

import pytest

from molkind.chem.parsing import parse
from molkind.chem.rings.systems import ring_atoms

warming = pytest.importorskip("molkind.sandbox.warming", reason="the worker runs on Linux only")
RINGS = [parse(text).to_bytes() for text in ("C1CCCCC1", "N1CCCCC1", "O1CCCCC1")]
HANG = """
import molkind.chem.rings.systems
from molkind.chem import perception
from molkind.chem.parsing import parse
from molkind.sandbox import warming
warming._HANG_SECONDS = 0.1
molkind.chem.rings.systems.endless = perception(lambda molecule: sum(range(10**15)))
warm, packed = warming.WarmMolecules(), parse("C").to_bytes()
warm.wish(packed, -1)
warm.prepare([packed], lambda: None)
"""


@pytest.fixture(autouse=True)
def room_for_pytest(monkeypatch):
    monkeypatch.setattr(warming, "_WORKER_BYTES", 1 << 40)


def offer(warm, molecules):
    used = parse("C1CC1")
    ring_atoms(used)
    for packed in molecules:
        warm.wish(packed, warm.perceived(used))
    warm.prepare(molecules, lambda: None)


def test_only_idle_molecules_give_up_their_place(monkeypatch):
    monkeypatch.setattr(warming, "_CAPACITY_BYTES", len(RINGS[0]) + len(RINGS[1]) + 20)
    warm = warming.WarmMolecules()
    offer(warm, RINGS)
    assert set(warm.molecules) == set(RINGS[:2])
    for _ in range(warming._IDLE_LOADS + 1):
        offer(warm, RINGS[1:])
    assert set(warm.molecules) == set(RINGS[1:])
    assert warm.molecules[RINGS[2]].perceived[ring_atoms] == set(range(6))


def test_nothing_is_warmed_past_the_memory_bound(monkeypatch):
    monkeypatch.setattr(warming, "_WORKER_BYTES", 1)
    warm = warming.WarmMolecules()
    offer(warm, RINGS)
    assert not warm.molecules


def test_a_perception_that_hangs_ends_the_worker():
    assert subprocess.run([sys.executable, "-c", HANG], timeout=120).returncode == signal.SIGPROF
