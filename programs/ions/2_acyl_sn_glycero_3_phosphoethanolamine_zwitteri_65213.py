"""Glycerol with hydroxy at sn-1, acyl at sn-2 and phosphoethanolamine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:65213",
    "2-acyl-sn-glycero-3-phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within=(
        "2-acylglycero-3-phosphoethanolamine zwitterion",
        "lysophosphatidylethanolamine zwitterion",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "H", "acyl", "phosphoethanolamine", sn=True, charge="zwitterion")
