"""A modified or substituted glycan of four units."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import saccharide_derivative_verdict


@program("CHEBI:63567", "tetrasaccharide derivative", exact=True, scope="contains", within="glycan")
def classify(molecule: Molecule) -> Verdict:
    return saccharide_derivative_verdict(molecule, 4)
