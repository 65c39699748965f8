"""Glycerol with acyl and hydroxy in either order, and phosphoethanolamine at C-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:67274",
    "lysophosphatidylethanolamine zwitterion",
    exact=True,
    scope="is",
    within="monoacylglycero-3-phosphoethanolamine zwitterion",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "H", "phosphoethanolamine", unordered=2, charge="zwitterion"
    )
