"""Glycerol with acyl at C-1, acyl at C-2 and phosphoethanolamine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:57613",
    "phosphatidylethanolamine zwitterion",
    exact=True,
    scope="is",
    within=("glycerolipid", "glycerophosphoethanolamine zwitterion"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphoethanolamine", charge="zwitterion")
