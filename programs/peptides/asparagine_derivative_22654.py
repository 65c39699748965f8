"""A compound with the skeleton of asparagine and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.amino_acids import derivative_verdict


@program(
    "CHEBI:22654",
    "asparagine derivative",
    exact=True,
    scope="contains",
    screen="[#7]~C(C(~O)~[!#6])CC(=O)N",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "asparagine")
