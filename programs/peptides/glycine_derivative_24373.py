"""A compound with the skeleton of glycine and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:24373", "glycine derivative", exact=True, scope="contains", screen="N[CX4;!R]C(~O)~[!#6]"
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "glycine")
