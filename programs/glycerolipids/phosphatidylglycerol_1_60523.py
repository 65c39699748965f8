"""Glycerol with acyl at C-1, acyl at C-2 and phosphoglycerol at C-3, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:60523", "phosphatidylglycerol(1-)", exact=True, scope="is", within="glycerolipid")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphoglycerol", charge=-1)
