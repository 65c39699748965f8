"""Glycerol with acyl at sn-1, hydroxy at sn-2 and phosphoethanolamine at sn-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:29017",
    "1-acyl-sn-glycero-3-phosphoethanolamine",
    exact=True,
    scope="is",
    within="1-O-acylglycerophosphoethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphoethanolamine", sn=True, charge="uncharged")
