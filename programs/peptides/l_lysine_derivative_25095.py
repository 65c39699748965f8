"""A derivative of lysine with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:25095", "L-lysine derivative", exact=True, scope="contains", within="lysine derivative"
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "lysine", series="L")
