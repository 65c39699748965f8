"""Glycerol with acyl at C-1, acyl at C-2 and acyl at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:17855", "triglyceride", exact=True, scope="is", within=("triradylglycerol", "glyceride")
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "acyl", charge=0)
