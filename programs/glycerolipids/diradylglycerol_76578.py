"""Glycerol with radyl, radyl and hydroxy in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:76578", "diradylglycerol", exact=True, scope="is", within="glycerolipid")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "radyl", "radyl", "H", unordered=3, charge=0)
