"""Glycerol with alkyl and acyl in either order, and phosphoethanolamine at sn-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:68488",
    "alkyl,acyl-sn-glycero-3-phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within="glycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "alkyl", "acyl", "phosphoethanolamine", sn=True, unordered=2, charge="zwitterion"
    )
