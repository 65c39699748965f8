"""Glycerol with acyl at sn-1, acyl at sn-2 and phosphoethanolamine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64612",
    "1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within="phosphatidylethanolamine zwitterion",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "acyl", "phosphoethanolamine", sn=True, charge="zwitterion"
    )
