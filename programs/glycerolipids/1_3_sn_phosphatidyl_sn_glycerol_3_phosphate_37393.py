"""Glycerol with acyl at sn-1, acyl at sn-2 and 1'-phospho-sn-glycerol 3'-phosphate at sn-3, with
no net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Head

HEAD = Head("1'-phospho-sn-glycerol 3'-phosphate", "OP(=O)(O)OC[C@@H](O)COP(=O)(O)O")


@program(
    "CHEBI:37393",
    "1-(3-sn-phosphatidyl)-sn-glycerol 3-phosphate",
    exact=True,
    scope="is",
    within="phosphatidylglycerol phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", HEAD, sn=True, charge=0)
