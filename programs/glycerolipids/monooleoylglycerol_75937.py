"""Glycerol with 18:1(9Z) acyl, hydroxy and hydroxy in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:75937", "monooleoylglycerol", exact=True, scope="is", within="monoacylglycerol 18:1"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "18:1(9Z)", "H", "H", unordered=3, charge=0)
