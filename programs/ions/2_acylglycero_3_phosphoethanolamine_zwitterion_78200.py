"""Glycerol with hydroxy at C-1, acyl at C-2 and phosphoethanolamine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78200",
    "2-acylglycero-3-phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within="monoacylglycero-3-phosphoethanolamine zwitterion",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "H", "acyl", "phosphoethanolamine", charge="zwitterion")
