"""Glycerol with an ether chain and hydroxy in either order, and phosphoethanolamine at sn-3,
uncharged.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:138320",
    "monoalkyl-sn-glycero-3-phosphoethanolamine",
    exact=True,
    scope="is",
    within="glycerophosphoethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "ether", "H", "phosphoethanolamine", sn=True, unordered=2, charge="uncharged"
    )
