"""Glycerol with acyl at C-1, hydroxy at C-2 and phosphoethanolamine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78170",
    "1-acylglycerophosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within="monoacylglycero-3-phosphoethanolamine zwitterion",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphoethanolamine", charge="zwitterion")
