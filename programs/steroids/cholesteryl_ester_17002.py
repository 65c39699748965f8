"""A carboxylic ester of the 3-hydroxy group of cholesterol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import residue_links

CHOLESTEROL = "O[C@H]1CC[C@@]2(C)C(=CC[C@H]3[C@@H]4CC[C@H]([C@H](C)CCCC(C)C)[C@@]4(C)CC[C@@H]32)C1"


@program(
    "CHEBI:17002",
    "cholesteryl ester",
    exact=True,
    scope="contains",
    within="steroid ester",
    screen="O=COC1CCC2(C)C(=CCC3C2CCC2(C)C(C(C)CCCC(C)C)CCC32)C1",
)
def classify(molecule: Molecule) -> Verdict:
    for oxygen, atoms in residue_links(molecule, CHOLESTEROL).items():
        if oxygen in molecule.anchors("OC=O"):
            return yes("is cholesterol acylated at O-3", atoms)
    return no("has no unchanged residue of cholesterol")
