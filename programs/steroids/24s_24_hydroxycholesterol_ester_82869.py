"""A carboxylic ester of the 3-hydroxy group of (24S)-24-hydroxycholesterol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import residue_links

HYDROXYCHOLESTEROL = (
    "O[C@H]1CC[C@@]2(C)C(=CC[C@H]3[C@@H]4CC[C@H]([C@H](C)CC[C@H](O)C(C)C)[C@@]4(C)CC[C@@H]32)C1"
)


@program(
    "CHEBI:82869",
    "(24S)-24-hydroxycholesterol ester",
    exact=True,
    scope="contains",
    within="steroid ester",
)
def classify(molecule: Molecule) -> Verdict:
    for oxygen, atoms in residue_links(molecule, HYDROXYCHOLESTEROL).items():
        if oxygen in molecule.anchors("OC=O"):
            return yes("is (24S)-24-hydroxycholesterol acylated at O-3", atoms)
    return no("has no unchanged residue of (24S)-24-hydroxycholesterol")
