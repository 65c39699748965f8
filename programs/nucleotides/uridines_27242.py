"""Uridine and its substituted forms."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import has_d_ribose
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick


@program(
    "CHEBI:27242",
    "uridines",
    exact=True,
    scope="is",
    within=("ribonucleoside", "pyrimidines"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleosides(molecule),
        "uracil base, modified or not, on D-ribose",
        lambda unit: unit.base in ("uracil", "thymine") and has_d_ribose(unit) and not unit.deoxy,
    )
