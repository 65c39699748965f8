"""Measures molkind's speed and memory beside c3p's, in one run. Linux and macOS only.

python -m molkind.eval.speed --c3p-python /tmp/c3p/bin/python chebi.obo.gz lipids.tsv.gz
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import click

from molkind.batch.reading.readers import read_records

_MOLKIND = (sys.executable, "-P", "-c", "from molkind.cli import main; main()")
_PYTHON_API = (
    "import pathlib, sys, molkind\n"
    "for _ in molkind.iter_classify(pathlib.Path(sys.argv[1]).read_text().split()): pass"
)
_ONE_BY_ONE = (
    "import pathlib, sys, molkind\n"
    "for smiles in pathlib.Path(sys.argv[1]).read_text().split(): molkind.classify(smiles)"
)
# Imports each of c3p's programs once, and times only the calls. Errors are passed over.
_C3P = """
import importlib.util, pathlib, sys, time
from rdkit import RDLogger
RDLogger.DisableLog("rdApp.*")
folder = pathlib.Path(importlib.util.find_spec("c3p").origin).parent / "programs"
report, sys.stdout, programs = sys.stdout, sys.stderr, []
for path in sorted(folder.glob("*.py")):
    spec = importlib.util.spec_from_file_location("program", path)
    module = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception:
        continue
    found = [value for name, value in vars(module).items() if name.startswith("is_")]
    wanted = ("is_" + path.stem).lower()
    programs += [one for one in found if one.__name__.lower() == wanted][:1] or found[-1:]
molecules = pathlib.Path(sys.argv[1]).read_text().split()
start = time.process_time()
for smiles in molecules:
    for program in programs:
        try:
            program(smiles)
        except Exception:
            pass
print(len(programs), time.process_time() - start, file=report)
"""
# The first molecule loads the programs that the others need.
_EACH_IN_TURN = """
import gc, sys, time
from molkind.batch.records import Record
from molkind.batch.workers.engine import Engine
from molkind.ensemble.options import Options
gc.disable()
engine = Engine(Options())
for smiles in sys.argv[1:]:
    start = time.process_time()
    assert engine.results([Record(smiles, smiles)])[0].classes
    print(time.process_time() - start)
"""
# The unit of each polymer, and its atoms.
_REPEATS = {
    "peptide": ("C(=O)[C@H](CC(C)C)NC(=O)[C@H](Cc1ccccc1)NC(=O)[C@H](CO)N", 25),
    "glycan": ("[C@H]1O[C@H](CO)[C@H]([C@H](O)[C@H]1O)O", 11),
    "DNA": ("P(=O)(O)OC[C@H]1O[C@@H](n2cnc3c(N)ncnc23)C[C@@H]1O", 21),
    "polyprenol": ("C/C=C(C)/C", 5),
    "polystyrene": ("CC(c1ccccc1)", 8),
    "alkanol": ("C", 1),
}
_PUBCHEM_COMPOUNDS = 122_000_000
ONE_MOLECULE = "CCOc1ccc2nc(sc2c1)S(N)(=O)=O"
HARD_MOLECULES = {
    "peptide of 1,000 atoms": "N[C@@H](CC(C)C)C(=O)N[C@@H](Cc1ccccc1)C(=O)N[C@@H](CO)C(=O)" * 40
    + "O",
    "glycan of 1,000 atoms": "O" + "[C@H]1O[C@H](CO)[C@H]([C@H](O)[C@H]1O)O" * 91,
    "C60": "c12c3c4c5c1c1c6c7c2c2c8c3c3c9c4c4c%10c5c5c1c1c6c6c%11c7c2c2c7c8c3c3c8c9c4c4c9c%10c5c5"
    "c1c1c6c6c%11c2c2c7c3c3c8c4c4c9c5c1c1c6c2c3c41",
    "boron cage": "[BH]1234[BH]567[BH]189[BH]2%10%11[BH]3%12%13[BH]45%14[BH]6%15%16[BH]78%17"
    "[BH]9%10%18[BH]%11%12%19[BH-]%13%14%15[BH-]%16%17%18%19",
}


class Cost(NamedTuple):
    """CPU seconds of a command and all its processes, wall seconds, and its largest process."""

    cpu: float
    wall: float
    megabytes: float
    had_errors: bool


def measure(*command: str | Path, allowed: Sequence[int] = (0, 1)) -> Cost:
    """Run a command, which must end with an `allowed` exit status."""
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        said = log.read().decode(errors="replace")
    if process.returncode not in allowed or "Traceback" in said:
        raise click.ClickException(f"a measured command failed:\n{said}")
    unit = 1 << (20 if sys.platform == "darwin" else 10)
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / unit, bool(status))


def sample(path: Path, size: int, seed: int, in_order: bool = False) -> list[str]:
    """Distinct SMILES from a file of molecules, or from an ontology outside its test part.

    They are drawn at random. Those `in_order` keep the order of the file, or of the ontology's ids.
    """
    if ".obo" in path.suffixes:
        from molkind.ontology.ontology import Ontology

        ontology = Ontology.open(path)
        held_out = zip(ontology.structures, ontology.in_parts("test"), strict=True)
        found = [ontology.smiles[term] for term, in_test in held_out if not in_test]
    else:
        found = [one.input.split()[0] for one in read_records([str(path)]) if one.structure]
    places = {smiles: place for place, smiles in enumerate(dict.fromkeys(found))}
    drawn = random.Random(seed).sample(sorted(places), min(size, len(places)))
    return sorted(drawn, key=places.__getitem__) if in_order else drawn


def _spread(molecules: list[str], size: int) -> list[str]:
    """Some from all through the list, whose start may be unlike the rest."""
    return molecules[:: max(1, len(molecules) // size)][:size]


def _listing(folder: Path, molecules: Sequence[str]) -> Path:
    path = folder / f"{len(molecules)}.smi"
    path.write_text("\n".join(molecules) + "\n", encoding="utf-8")
    return path


def _throughput(
    molecules: list[str], c3p_python: Path, c3p_size: int, every_interface: bool, folder: Path
) -> Iterator[tuple[str, str]]:
    few = _spread(molecules, c3p_size)
    timed = subprocess.run(
        [c3p_python, "-c", _C3P, _listing(folder, few)], capture_output=True, text=True, cwd=folder
    )
    if timed.returncode:
        raise click.ClickException(f"c3p did not run:\n{timed.stderr[-2000:]}")
    programs, seconds = timed.stdout.split()[-2:]
    c3p_rate = len(few) / float(seconds)
    yield f"c3p, {programs} programs, {len(few):,} molecules", f"{c3p_rate:.1f} a second a core"

    def rate(cost: Cost, count: int = len(molecules)) -> str:
        speed = count / cost.cpu
        return f"{speed / c3p_rate:.1f} x c3p ({speed:,.0f} a second, {cost.megabytes:.0f} MB)"

    def classify(path: Path, *options: str, workers: int = 1, suffix: str = "jsonl") -> Cost:
        output = folder / f"out.{suffix}"
        return measure(*_MOLKIND, "classify", path, "-o", output, f"--workers={workers}", *options)

    tenth = _spread(molecules, max(1, len(molecules) // 10))
    small, large = _listing(folder, tenth), _listing(folder, molecules)
    yield f"default, {len(tenth):,} molecules", rate(classify(small), len(tenth))
    one = classify(large)
    yield f"default, {len(molecules):,} molecules", rate(one)
    core_hours = _PUBCHEM_COMPOUNDS * one.cpu / len(molecules) / 3600
    yield (
        "PubChem at that rate",
        f"{core_hours:,.0f} core-hours, {core_hours / 64:.1f} h on 64 cores",
    )
    yield "--method programs", rate(classify(large, "--method=programs"))
    yield "default, to CSV", rate(classify(large, suffix="csv"))
    if not every_interface:
        return
    two = classify(large, workers=2)
    yield "two workers against one, wall time", f"{one.wall / two.wall:.2f} x"
    yield "--classes 'carboxylic acid'", rate(classify(large, "--classes=carboxylic acid"))
    for suffix in ("parquet", "xlsx", "sdf"):
        yield f"to {suffix}, {len(tenth):,}", rate(classify(small, suffix=suffix), len(tenth))
    for name, script in (("Python, a list", _PYTHON_API), ("Python, one by one", _ONE_BY_ONE)):
        cost = measure(sys.executable, "-P", "-c", script, small, allowed=[0])
        yield f"{name}, {len(tenth):,}", rate(cost, len(tenth))


def _latency() -> Iterator[tuple[str, str]]:
    commands = {
        "--help": ["--help"],
        "one molecule, from process start": ["classify", ONE_MOLECULE],
        "explain": ["explain", ONE_MOLECULE, "sulfonamide"],
        "classes": ["classes"],
        **{name: ["classify", smiles] for name, smiles in HARD_MOLECULES.items()},
    }
    for name, arguments in commands.items():
        costs = [measure(*_MOLKIND, *arguments) for _ in range(3)]
        wall, cpu = min(cost.wall for cost in costs), min(cost.cpu for cost in costs)
        outcome = ", but with an error and no classes" if costs[0].had_errors else ""
        yield name, f"{wall:.2f} s ({cpu:.2f} s of CPU){outcome}"


def _growth() -> Iterator[tuple[str, str]]:
    for name, (unit, atoms) in _REPEATS.items():
        chains = [f"O{unit * (size // atoms)}" for size in (900, 1_000, 4_000)]
        timed = subprocess.run(
            [sys.executable, "-P", "-c", _EACH_IN_TURN, *chains], capture_output=True, text=True
        )
        if timed.returncode:
            raise click.ClickException(f"the {name} was not classified:\n{timed.stderr[-2000:]}")
        _, small, large = map(float, timed.stdout.split())
        yield f"{name}, 4,000 atoms against 1,000", f"{large / small:.1f} x ({large:.2f} s of CPU)"


@click.command()
@click.argument("sets", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--c3p-python",
    required=True,
    type=click.Path(exists=True, path_type=Path),
    help="The Python of an environment that has c3p 0.5.0 and RDKit.",
)
@click.option("--size", default=20_000, show_default=True, help="Molecules from each set.")
@click.option("--c3p-size", default=500, show_default=True, help="How many of them c3p gets.")
@click.option("--seed", default=0, show_default=True, help="Use a new one after tuning.")
@click.option(
    "--in-order", is_flag=True, help="Keep the molecules in the order of their ids or file."
)
@click.option("--brief", is_flag=True, help="Time only the default answer, the programs and CSV.")
def main(
    sets: tuple[Path, ...],
    c3p_python: Path,
    size: int,
    c3p_size: int,
    seed: int,
    in_order: bool,
    brief: bool,
) -> None:
    """Print a Markdown table. Each of SETS is an ontology or a file of molecules.

    Rates are per second of CPU, and molkind's include its start. The first set also times two
    workers, the other formats and Python. Wall times mean little unless two cores are idle.
    """
    # A child's peak memory starts from its parent's, so large files are sampled in another process.
    from concurrent.futures import ProcessPoolExecutor

    click.echo("| set | measure | result |\n|---|---|---|")
    for name, result in () if brief else chain(_latency(), _growth()):
        click.echo(f"| | {name} | {result} |")
    for path in sets:
        with ProcessPoolExecutor(1) as sampler:
            molecules = sampler.submit(sample, path, size, seed, in_order).result()
        with tempfile.TemporaryDirectory() as folder:
            rows = _throughput(
                molecules,
                c3p_python.absolute(),
                c3p_size,
                path == sets[0] and not brief,
                Path(folder),
            )
            for name, result in rows:
                click.echo(f"| {path.name} | {name} | {result} |")


if __name__ == "__main__":
    main()
