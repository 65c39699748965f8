"""Glycerol with acyl at sn-1, acyl at sn-2 and 1-phospho-1D-myo-inositol 3,4,5-trisphosphate at
sn-3, with no net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Head

HEAD = Head(
    "1-phospho-1D-myo-inositol 3,4,5-trisphosphate",
    "OP(=O)(O)O[C@H]1[C@H](O)[C@@H](OP(=O)(O)O)[C@H](OP(=O)(O)O)[C@@H](OP(=O)(O)O)[C@H]1O",
)


@program(
    "CHEBI:16618",
    "1-phosphatidyl-1D-myo-inositol 3,4,5-trisphosphate",
    exact=True,
    scope="is",
    within="phosphatidylinositol trisphosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", HEAD, sn=True, charge=0)
