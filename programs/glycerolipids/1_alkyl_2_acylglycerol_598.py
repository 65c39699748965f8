"""Glycerol with an ether chain at C-1, acyl at C-2 and hydroxy at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:598",
    "1-alkyl-2-acylglycerol",
    exact=True,
    scope="is",
    within=("ether lipid", "diradylglycerol"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "acyl", "H", charge=0)
