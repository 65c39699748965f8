"""A cyclic nucleotide whose base is a pyrimidine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:36983",
    "cyclic pyrimidine nucleotide",
    exact=True,
    scope="is",
    within=("cyclic nucleotide", "pyrimidine nucleotide"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "cyclic nucleotide of a pyrimidine",
        lambda unit: unit.family == "pyrimidine",
    )
