"""Glycerol with acyl at sn-1, acyl at sn-2 and 1-phospho-1D-myo-inositol 3,4-bisphosphate at
sn-3, with no net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Head

HEAD = Head(
    "1-phospho-1D-myo-inositol 3,4-bisphosphate",
    "OP(=O)(O)O[C@H]1C(O)C(O)C(OP(=O)(O)O)[C@@H](OP(=O)(O)O)C1O",
)


@program(
    "CHEBI:16152",
    "1-phosphatidyl-1D-myo-inositol 3,4-bisphosphate",
    exact=True,
    scope="is",
    within="phosphatidylinositol bisphosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", HEAD, sn=True, charge=0)
