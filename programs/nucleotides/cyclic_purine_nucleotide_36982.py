"""A cyclic nucleotide whose base is a purine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:36982",
    "cyclic purine nucleotide",
    exact=True,
    scope="is",
    within=("cyclic nucleotide", "purine nucleotide"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule), "cyclic nucleotide of a purine", lambda unit: unit.family == "purine"
    )
