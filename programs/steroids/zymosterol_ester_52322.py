"""A carboxylic ester of the 3-hydroxy group of zymosterol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import residue_links

ZYMOSTEROL = "O[C@H]1CC[C@]2(C)C3=C(CC[C@H]2C1)[C@@H]1CC[C@H]([C@H](C)CCC=C(C)C)[C@@]1(C)CC3"


@program("CHEBI:52322", "zymosterol ester", exact=True, scope="contains", within="steroid ester")
def classify(molecule: Molecule) -> Verdict:
    for oxygen, atoms in residue_links(molecule, ZYMOSTEROL).items():
        if oxygen in molecule.anchors("OC=O"):
            return yes("is zymosterol acylated at O-3", atoms)
    return no("has no unchanged residue of zymosterol")
