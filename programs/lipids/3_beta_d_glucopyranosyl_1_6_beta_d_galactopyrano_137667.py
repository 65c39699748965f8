"""Glycerol with acyl at sn-1, acyl at sn-2 and beta-D-glucosyl-(1->6)-beta-D-galactosyl at sn-3,
with no net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Head

HEAD = Head(
    "beta-D-glucosyl-(1->6)-beta-D-galactosyl",
    "O[C@@H]1O[C@H](CO[C@@H]2O[C@H](CO)[C@@H](O)[C@H](O)[C@H]2O)[C@H](O)[C@H](O)[C@H]1O",
)


@program(
    "CHEBI:137667",
    "3-[beta-D-glucopyranosyl-(1->6)-beta-D-galactopyranosyl]-1,2-diacyl-sn-glycerol",
    exact=True,
    scope="is",
    within="glycoglycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", HEAD, sn=True, charge=0)
