"""Glycerol with radyl at C-1, radyl at C-2 and radyl at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:76579", "triradylglycerol", exact=True, scope="is", within="glycerolipid")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "radyl", "radyl", "radyl", charge=0)
