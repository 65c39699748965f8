"""A derivative of serine with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:84135", "L-serine derivative", exact=True, scope="contains", within="serine derivative"
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "serine", series="L")
