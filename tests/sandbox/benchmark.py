"""CPU time of the local sandbox, start included, against the same programs run without one.

Usage: python tests/sandbox/benchmark.py chebi.obo.gz
"""

import os
import random
import sys
from pathlib import Path

from molkind.chem.molecule import Molecule
from molkind.ontology.corpus import Corpus
from molkind.ontology.ontology import Ontology
from molkind.programs.program import Program
from molkind.programs.runner import Runner
from molkind.sandbox.opening import open_sandbox
from molkind.sandbox.protocol import Job

SOURCE = """
from molkind.chem import no, program, yes
from molkind.chem.rings.systems import ring_systems
from molkind.chem.terpenoids.steroids import steroids

@program("TEST:1", "test", exact=True, scope="contains")
def classify(molecule):
    return yes("has it") if {} else no("lacks it")
"""
PATTERN = "molecule.find('[OX2H]')"
PERCEPTION = "ring_systems(molecule) and steroids(molecule)"
CASES = [(PATTERN, 0, 0), (PATTERN, 100, 100), (PATTERN, 1, 100_000), (PERCEPTION, 20, 2_000)]


def cpu_seconds():
    return sum(os.times()[:4])


def compare(condition, jobs, molecules):
    program = Program.from_source(SOURCE.format(condition))
    job = Job(
        programs={"TEST:1": program}, targets=["TEST:1"], molecules=molecules, members_only=True
    )
    runner = Runner({"TEST:1": program.declaration}, lambda _: program.source)
    began = cpu_seconds()
    with open_sandbox("local") as sandbox:
        inside = [sandbox.run(job) for _ in range(jobs)]
    between = cpu_seconds()
    outside = [[runner.members(Molecule.from_bytes(m)) for m in molecules] for _ in range(jobs)]
    times = f"sandbox {between - began:.1f} s, none {cpu_seconds() - between:.1f} s"
    assert inside == outside
    print(f"{jobs} jobs of {len(molecules):,} molecules, {condition}: {times}")


if __name__ == "__main__":
    corpus = Corpus(Ontology.open(Path(sys.argv[1])))
    rows = corpus.valid.nonzero()[0].tolist()
    random.Random(0).shuffle(rows)
    for condition, jobs, size in CASES:
        compare(condition, jobs, [corpus.packed(row) for row in rows[:size]])
