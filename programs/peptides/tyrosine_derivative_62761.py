"""A compound with the skeleton of tyrosine and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import lone_derivative_verdict


@program(
    "CHEBI:62761",
    "tyrosine derivative",
    exact=True,
    scope="contains",
    screen="[#7]~C(C(~O)~[!#6])Cc1ccc(O)cc1",
)
def classify(molecule: Molecule) -> Verdict:
    return lone_derivative_verdict(molecule, "tyrosine")
