"""Glycerol with alkyl at C-1, hydroxy at C-2 and hydroxy at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:77997",
    "1(3)-O-alkylglycerol",
    exact=True,
    scope="is",
    within=("monoradylglycerol", "alkylglycerol"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkyl", "H", "H", charge=0)
