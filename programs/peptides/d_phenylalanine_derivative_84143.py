"""A phenylalanine derivative with the D configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:84143",
    "D-phenylalanine derivative",
    exact=True,
    scope="contains",
    within="phenylalanine derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "phenylalanine", series="D")
