"""A carboxylic ester of the 3-hydroxy group of ergosterol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import residue_links

ERGOSTEROL = (
    "O[C@H]1CC[C@@]2(C)C(=CC=C3[C@@H]4CC[C@H]([C@H](C)/C=C/[C@H](C)C(C)C)[C@@]4(C)CC[C@@H]32)C1"
)


@program("CHEBI:52320", "ergosteryl ester", exact=True, scope="contains", within="steroid ester")
def classify(molecule: Molecule) -> Verdict:
    for oxygen, atoms in residue_links(molecule, ERGOSTEROL).items():
        if oxygen in molecule.anchors("OC=O"):
            return yes("is ergosterol acylated at O-3", atoms)
    return no("has no unchanged residue of ergosterol")
