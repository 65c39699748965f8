"""A modified or substituted glycan of six units."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import saccharide_derivative_verdict


@program("CHEBI:63565", "hexasaccharide derivative", exact=True, scope="contains", within="glycan")
def classify(molecule: Molecule) -> Verdict:
    return saccharide_derivative_verdict(molecule, 6)
