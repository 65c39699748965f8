"""A compound with the skeleton of phenylalanine and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:25985",
    "phenylalanine derivative",
    exact=True,
    scope="contains",
    screen="[#7]~C(C(~O)~[!#6])Cc1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "phenylalanine")
