"""Glycerol with 10:0 acyl, hydroxy and hydroxy in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:90605",
    "monodecanoylglycerol",
    exact=True,
    scope="is",
    within=("decanoate ester", "monoacylglycerol"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "n-10:0", "H", "H", unordered=3, charge=0)
