"""Glycerol with acyl at C-1, hydroxy at C-2 and hydroxy at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:35759",
    "1-monoglyceride",
    exact=True,
    scope="is",
    within=("monoacylglycerol", "glycerolipid"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "H", charge=0)
