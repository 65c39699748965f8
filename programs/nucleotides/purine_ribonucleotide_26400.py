"""A ribonucleotide whose base is a purine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:26400",
    "purine ribonucleotide",
    exact=True,
    scope="is",
    within=("purine nucleotide", "ribose phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorylated purine ribonucleoside",
        lambda unit: unit.family == "purine" and unit.ribo,
    )
