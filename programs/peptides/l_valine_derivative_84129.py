"""A valine derivative with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:84129", "L-valine derivative", exact=True, scope="contains", within="valine derivative"
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "valine", series="L")
