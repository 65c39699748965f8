"""Glycerol with alkyl and acyl in either order, and phosphoethanolamine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78199",
    "alkylacylglycero-3-phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within=("glycerolipid", "glycerophosphoethanolamine zwitterion", "ether lipid"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "alkyl", "acyl", "phosphoethanolamine", unordered=2, charge="zwitterion"
    )
