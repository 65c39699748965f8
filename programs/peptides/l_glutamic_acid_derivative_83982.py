"""A derivative of glutamic acid with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:83982",
    "L-glutamic acid derivative",
    exact=True,
    scope="contains",
    within="glutamic acid derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "glutamic acid", series="L")
