"""Glycerol with acyl at sn-1, acyl at sn-2 and 1-phospho-1D-myo-inositol 4,5-bisphosphate at
sn-3, with a charge of 5-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Head

HEAD = Head(
    "1-phospho-1D-myo-inositol 4,5-bisphosphate",
    "OP(=O)(O)O[C@@H]1[C@H](O)[C@H](O)[C@@H](OP(=O)(O)O)[C@H](OP(=O)(O)O)[C@H]1O",
)


@program(
    "CHEBI:58456",
    "1-phosphatidyl-1D-myo-inositol 4,5-bisphosphate(5-)",
    exact=True,
    scope="is",
    within="phosphatidylinositol bisphosphate(5-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", HEAD, sn=True, charge=-5)
