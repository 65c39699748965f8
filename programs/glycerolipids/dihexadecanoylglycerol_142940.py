"""Glycerol with 16:0 acyl, 16:0 acyl and hydroxy in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:142940", "dihexadecanoylglycerol", exact=True, scope="is", within="diacylglycerol 32:0"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "n-16:0", "n-16:0", "H", unordered=3, charge=0)
