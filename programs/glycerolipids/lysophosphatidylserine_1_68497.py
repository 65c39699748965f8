"""Glycerol with acyl and hydroxy in either order, and phosphoserine at C-3, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:68497",
    "lysophosphatidylserine(1-)",
    exact=True,
    scope="is",
    within="monoacylglycero-3-phospho-L-serine(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphoserine", unordered=2, charge=-1)
