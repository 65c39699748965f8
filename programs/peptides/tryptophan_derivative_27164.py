"""A compound with the skeleton of tryptophan and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:27164",
    "tryptophan derivative",
    exact=True,
    scope="contains",
    screen="[#7]~C(C(~O)~[!#6])Cc1cnc2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "tryptophan")
