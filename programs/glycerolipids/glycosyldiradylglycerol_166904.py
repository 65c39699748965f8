"""Glycerol with radyl, radyl and glycosyl-based in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:166904", "glycosyldiradylglycerol", exact=True, scope="is", within="glycerolipid")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "radyl", "radyl", "glycosyl-based", unordered=3, charge=0)
