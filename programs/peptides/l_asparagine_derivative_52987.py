"""An asparagine derivative with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:52987",
    "L-asparagine derivative",
    exact=True,
    scope="contains",
    within="asparagine derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "asparagine", series="L")
