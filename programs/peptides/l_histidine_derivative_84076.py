"""A derivative of histidine with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:84076",
    "L-histidine derivative",
    exact=True,
    scope="contains",
    within="histidine derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "histidine", series="L")
