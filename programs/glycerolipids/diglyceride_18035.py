"""Glycerol with acyl, acyl and H or ether in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:18035", "diglyceride", exact=True, scope="is", within="glyceride")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "H|ether", unordered=3, charge=0)
