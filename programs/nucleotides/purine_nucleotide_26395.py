"""A nucleotide whose base is a purine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:26395", "purine nucleotide", exact=True, scope="is", within=("nucleotide", "purines")
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorylated purine nucleoside",
        lambda unit: unit.family == "purine",
    )
