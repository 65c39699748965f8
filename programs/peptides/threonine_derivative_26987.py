"""A compound with the skeleton of threonine and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:26987",
    "threonine derivative",
    exact=True,
    scope="contains",
    screen="[#7]~C(C(~O)~[!#6])C(O)C",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "threonine")
