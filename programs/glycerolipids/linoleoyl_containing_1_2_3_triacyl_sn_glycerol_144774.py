"""Glycerol with 18:2(9Z,12Z) acyl, acyl and acyl in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:144774",
    "linoleoyl containing 1,2,3-triacyl-sn-glycerol",
    exact=True,
    scope="is",
    within="triglyceride",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "18:2(9Z,12Z)", "acyl", "acyl", unordered=3, charge=0)
