"""Glycerol with acyl and hydroxy in either order, and phosphoethanolamine at C-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78201",
    "monoacylglycero-3-phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within=("glycerolipid", "glycerophosphoethanolamine zwitterion"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "H", "phosphoethanolamine", unordered=2, charge="zwitterion"
    )
