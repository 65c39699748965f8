"""Glycerol with acyl at sn-1, hydroxy at sn-2 and phosphoethanolamine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64381",
    "1-acyl-sn-glycero-3-phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within=(
        "1-acylglycerophosphoethanolamine zwitterion",
        "lysophosphatidylethanolamine zwitterion",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphoethanolamine", sn=True, charge="zwitterion")
