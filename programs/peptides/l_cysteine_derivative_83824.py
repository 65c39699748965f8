"""A derivative of cysteine with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:83824",
    "L-cysteine derivative",
    exact=True,
    scope="contains",
    within="cysteine derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "cysteine", series="L")
