"""A methionine derivative with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:84121",
    "L-methionine derivative",
    exact=True,
    scope="contains",
    within="methionine derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "methionine", series="L")
