"""A nucleotide whose base is a pyrimidine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:26441",
    "pyrimidine nucleotide",
    exact=True,
    scope="is",
    within=("nucleotide", "pyrimidines"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorylated pyrimidine nucleoside",
        lambda unit: unit.family == "pyrimidine",
    )
