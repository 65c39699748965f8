"""A carboxylic ester of the 3-hydroxy group of lanosterol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import residue_links

LANOSTEROL = "O[C@H]1CC[C@]2(C)C3=C(CC[C@H]2C1(C)C)[C@]1(C)CC[C@H]([C@H](C)CCC=C(C)C)[C@@]1(C)CC3"


@program("CHEBI:52394", "lanosteryl ester", exact=True, scope="contains", within="steroid ester")
def classify(molecule: Molecule) -> Verdict:
    for oxygen, atoms in residue_links(molecule, LANOSTEROL).items():
        if oxygen in molecule.anchors("OC=O"):
            return yes("is lanosterol acylated at O-3", atoms)
    return no("has no unchanged residue of lanosterol")
