"""The natural sphingoid base d20:0 with an N-acyl group and inositol-phosphate-mannosyl-inositol
phosphate at C-1, with no net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.head_groups import Head
from molkind.chem.lipids.sphingolipids import sphingoid_with

HEAD = Head(
    "inositol-phosphate-mannosyl-inositol phosphate",
    "OP(=O)(O)O[C@@H]1[C@H](O)[C@H](O)[C@@H](O)[C@H](O)[C@H]1OC1O[C@H](COP(=O)(O)O[C@@H]2[C@H](O)[C@H](O)[C@@H](O)[C@H](O)[C@H]2O)[C@@H](O)[C@H](O)[C@@H]1O",
)


@program(
    "CHEBI:139532",
    "inositol phosphomannosylinositol-1-phospho-C20-dihydroceramide",
    exact=True,
    scope="is",
    within="inositol phosphomannosylinositol phosphoceramide",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="n-d20:0", acyl="acyl", head=HEAD, natural=True, charge=0)
