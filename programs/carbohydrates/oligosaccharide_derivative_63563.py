"""Linked sugar residues that bear substituents, an aglycone or elements other than oxygen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import modified_glycans
from molkind.chem.picking import pick


@program("CHEBI:63563", "oligosaccharide derivative", exact=True, scope="contains", within="glycan")
def classify(molecule: Molecule) -> Verdict:
    return pick(modified_glycans(molecule), "modified or substituted oligosaccharide")
