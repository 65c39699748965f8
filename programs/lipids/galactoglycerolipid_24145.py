"""Glycerol with radyl, any group and D-galactosyl-based in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:24145", "galactoglycerolipid", exact=True, scope="is", within="glycoglycerolipid")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "radyl", "any", "D-galactosyl-based", unordered=3, charge=0)
