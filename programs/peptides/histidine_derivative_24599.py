"""A compound with the skeleton of histidine and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:24599",
    "histidine derivative",
    exact=True,
    scope="contains",
    screen="[#7]~C(C(~O)~[!#6])Cc1cncn1",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "histidine")
