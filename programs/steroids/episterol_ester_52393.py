"""A carboxylic ester of the 3-hydroxy group of episterol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import residue_links

EPISTEROL = "O[C@H]1CC[C@]2(C)C3CC[C@]4(C)[C@@H]([C@H](C)CCC(=C)C(C)C)CC[C@H]4C3=CC[C@H]2C1"


@program("CHEBI:52393", "episterol ester", exact=True, scope="contains", within="steroid ester")
def classify(molecule: Molecule) -> Verdict:
    for oxygen, atoms in residue_links(molecule, EPISTEROL).items():
        if oxygen in molecule.anchors("OC=O"):
            return yes("is episterol acylated at O-3", atoms)
    return no("has no unchanged residue of episterol")
