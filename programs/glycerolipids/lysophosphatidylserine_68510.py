"""Glycerol with acyl and hydroxy in either order, and phosphoserine at C-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:68510",
    "lysophosphatidylserine",
    exact=True,
    scope="is",
    within="acylglycerophosphoserine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphoserine", unordered=2, charge="uncharged")
