"""A compound with the skeleton of valine and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:27267",
    "valine derivative",
    exact=True,
    scope="contains",
    screen="[#7]~C(C(~O)~[!#6])C(C)C",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "valine")
