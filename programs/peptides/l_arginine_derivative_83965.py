"""A derivative of arginine with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:83965",
    "L-arginine derivative",
    exact=True,
    scope="contains",
    within="arginine derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "arginine", series="L")
