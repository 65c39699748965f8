"""Glycerol with an ether chain, acyl and acyl in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:166986",
    "alkyldiacylglyceride",
    exact=True,
    scope="is",
    within=("ether lipid", "triradylglycerol", "glyceride"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "acyl", "acyl", unordered=3, charge=0)
