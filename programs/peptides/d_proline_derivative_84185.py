"""A proline derivative with the D configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:84185", "D-proline derivative", exact=True, scope="contains", within="proline derivative"
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "proline", series="D")
