"""A tyrosine derivative with the D configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:84124",
    "D-tyrosine derivative",
    exact=True,
    scope="contains",
    within="tyrosine derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "tyrosine", series="D")
