"""Glycerol with an ether chain and acyl in either order, and phosphoethanolamine at sn-3,
uncharged.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:68520",
    "alkyl,acyl-sn-glycero-3-phosphoethanolamine",
    exact=True,
    scope="is",
    within="glycerophosphoethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "ether", "acyl", "phosphoethanolamine", sn=True, unordered=2, charge="uncharged"
    )
