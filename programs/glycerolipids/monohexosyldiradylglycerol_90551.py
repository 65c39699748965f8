"""Glycerol with radyl, radyl and hexosyl in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:90551",
    "monohexosyldiradylglycerol",
    exact=True,
    scope="is",
    within="glycosyldiradylglycerol",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "radyl", "radyl", "hexosyl", unordered=3, charge=0)
