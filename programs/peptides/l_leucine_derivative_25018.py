"""A leucine derivative with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:25018", "L-leucine derivative", exact=True, scope="contains", within="leucine derivative"
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "leucine", series="L")
