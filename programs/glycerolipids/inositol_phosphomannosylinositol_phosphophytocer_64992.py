"""An N-acyl 4-hydroxy sphingoid base with inositol phosphomannosylinositol phosphate at C-1, as a dianion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.head_groups import Head
from molkind.chem.lipids.sphingolipids import sphingoid_with

HEAD = Head(
    "inositol phosphomannosylinositol phosphate",
    "OP(=O)(O)O[C@@H]1[C@H](O)[C@H](O)[C@@H](O)[C@H](O)[C@H]1OC1O[C@H]"
    "(COP(=O)(O)O[C@@H]2[C@H](O)[C@H](O)[C@@H](O)[C@H](O)[C@H]2O)[C@@H](O)[C@H](O)[C@@H]1O",
)
PHYTOCERAMIDE = "[#6]C(=O)[NH][C@@H]([CH2]OP)[C@H]([OH])[CH]([#6])[OH]"


@program(
    "CHEBI:64992",
    "inositol phosphomannosylinositol phosphophytoceramide(2-)",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
    screen="C(=O)NC(COP)C(O)CO",
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has(PHYTOCERAMIDE):
        return no("has no phosphorylated (2S,3S)-2-acylamino-1,3,4-triol of a phytoceramide")
    if len(molecule.anchors("P[O-]")) < 2:
        return no("does not have two ionised phosphate groups")
    return sphingoid_with(molecule, acyl="acyl", head=HEAD, charge=-2)
