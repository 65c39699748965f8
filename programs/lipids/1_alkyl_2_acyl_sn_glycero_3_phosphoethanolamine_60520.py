"""Glycerol with alkyl at sn-1, acyl at sn-2 and phosphoethanolamine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:60520",
    "1-alkyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within=(
        "alkyl,acyl-sn-glycero-3-phosphoethanolamine zwitterion",
        "1-alkyl-2-acyl-glycero-3-phosphoethanolamine zwitterion",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "alkyl", "acyl", "phosphoethanolamine", sn=True, charge="zwitterion"
    )
