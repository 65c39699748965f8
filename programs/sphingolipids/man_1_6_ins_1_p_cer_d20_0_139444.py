"""The natural sphingoid base d20:0 with an N-acyl group and mannosylinositol phosphate at C-1,
with no net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.head_groups import Head
from molkind.chem.lipids.sphingolipids import sphingoid_with

HEAD = Head(
    "mannosylinositol phosphate",
    "OP(=O)(O)O[C@@H]1[C@H](O)[C@H](O)[C@@H](O)[C@H](O)[C@H]1OC1O[C@H](CO)[C@@H](O)[C@H](O)[C@@H]1O",
)


@program(
    "CHEBI:139444",
    "Man-1-6-Ins-1-P-Cer(d20:0)",
    exact=True,
    scope="is",
    within="mannosylinositol phosphorylceramide",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="n-d20:0", acyl="acyl", head=HEAD, natural=True, charge=0)
