"""Linked sugar residues that bear substituents, an aglycone or elements other than oxygen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program("CHEBI:63563", "oligosaccharide derivative", exact=True, scope="contains", within="glycan")
def classify(molecule: Molecule) -> Verdict:
    return pick(modified_glycans(molecule), "modified or substituted oligosaccharide")
