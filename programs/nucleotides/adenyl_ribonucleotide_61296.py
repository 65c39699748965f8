"""A ribonucleotide whose base is adenine, substituted or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:61296",
    "adenyl ribonucleotide",
    exact=True,
    scope="is",
    within=("adenyl nucleotide", "ribose phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "ribonucleotide of adenine",
        lambda unit: unit.base == "adenine" and unit.ribo,
    )
