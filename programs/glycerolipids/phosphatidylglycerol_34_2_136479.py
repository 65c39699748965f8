"""A phosphatidylglycerol whose chains have in all 34 carbons and two C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with, sum_composition


@program(
    "CHEBI:136479",
    "phosphatidylglycerol 34:2",
    exact=True,
    scope="is",
    within="phosphatidylglycerol",
)
def classify(molecule: Molecule) -> Verdict:
    headed = glycerol_with(molecule, "acyl", "acyl", "phosphoglycerol")
    return sum_composition(molecule, "34:2") if headed else headed
