"""Molecules beyond the corpus to try a program on: edited matches, and a general background."""

import random
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rdkit import Chem, rdBase

from molkind.chem.generic import instances
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.chem.patterns import fingerprint, query
from molkind.synth.judging.candidate import Candidate
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Evidence, Specimen, among
from molkind.synth.judging.jobs import Said, ask
from molkind.synth.judging.reviewing.edits import edited
from molkind.synth.judging.sweep_cache import rows_of
from molkind.synth.workspace import Workspace

# The edits that the rows of one file share, and the fewest for a row.
EDITS, _FEWEST_EDITS = 64, 4


@cache
def background() -> list[Specimen]:
    """Small molecules with every common group, for corpora that hold little but members."""
    listed = Path(__file__).with_name("background.smi").read_text(encoding="utf-8").split()
    return [Specimen.of(parse(smiles)) for smiles in listed]


def edits_for_a_row(rows: int) -> int:
    """How many edits each of a file's rows is compared on with the program that it replaces."""
    return max(EDITS // rows, _FEWEST_EDITS)


def probe(
    workspace: Workspace, catalogue: Catalogue, counts: dict[Candidate, int]
) -> tuple[dict[Candidate, list[Specimen]], dict[str, Said]]:
    """Each one's probes, and its verdicts on them. Fewer edits are always some of more.

    They are the background, and about so many edits, half at the atoms that a verdict points to.
    """
    seeds = {one: _seeds(workspace.evidence, one) for one in counts}
    said = ask(workspace.sandbox, catalogue, {one.class_id: seeds[one] for one in counts})
    probes = {}
    for one, count in counts.items():
        edits = [seed for seed in seeds[one] if not seed.term]
        for seed in seeds[one]:
            share = -(-count // (2 * len(seeds[one])))
            for site in (said[one.class_id](seed).atoms, ()):
                generator = random.Random(f"{one.class_id} {seed.smiles} {bool(site)}")
                made = islice(edited(seed.molecule, generator, site), share)
                edits += [Specimen.of(changed, f"({words})") for words, changed in made]
        probes[one] = [*{edit.smiles: edit for edit in edits}.values(), *background()]
    return probes, ask(workspace.sandbox, catalogue, {one.class_id: probes[one] for one in probes})


def fingerprints(specimens: list[Specimen]) -> NDArray[np.uint64]:
    """One line of 64-bit words for each, as the corpus has."""
    packed = b"".join(fingerprint(one.molecule.mol) for one in specimens)
    return np.frombuffer(packed, dtype=np.uint64).reshape(len(specimens), -1)


def _seeds(evidence: Evidence, candidate: Candidate) -> list[Specimen]:
    """Molecules to edit. With no match, the generic structure and the screens are drawn as such."""
    matches = rows_of(candidate.report.matches)
    found = among(matches, evidence.filed(candidate.class_id))
    if rows := evidence.diverse(found if len(found) else matches, 2):
        return list(map(evidence.at, rows))
    with rdBase.BlockLogs():
        drawings = [Chem.MolToSmiles(query(smarts)) for smarts in candidate.declared.screen]
    seeds: list[Molecule] = []
    for drawing in [evidence.ontology.smiles.get(candidate.class_id, ""), *drawings]:
        with suppress(StructureError):
            seeds += [parse(one.mol) for one in instances(parse(drawing.replace("~", "-")))[:3]]
    return list(map(Specimen.of, seeds))
