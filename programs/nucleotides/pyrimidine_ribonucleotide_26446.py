"""A ribonucleotide whose base is a pyrimidine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:26446",
    "pyrimidine ribonucleotide",
    exact=True,
    scope="is",
    within=("pyrimidine nucleotide", "ribose phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorylated pyrimidine ribonucleoside",
        lambda unit: unit.family == "pyrimidine" and unit.ribo,
    )
