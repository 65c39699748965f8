"""Glycerol with acyl, acyl and hexosyl in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:90550",
    "monohexosyldiglyceride",
    exact=True,
    scope="is",
    within="monohexosyldiradylglycerol",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "hexosyl", unordered=3, charge=0)
