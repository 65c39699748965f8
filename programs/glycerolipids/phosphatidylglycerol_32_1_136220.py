"""A phosphatidylglycerol whose chains have in all 32 carbons and one C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with, sum_composition


@program(
    "CHEBI:136220",
    "phosphatidylglycerol 32:1",
    exact=True,
    scope="is",
    within="phosphatidylglycerol",
)
def classify(molecule: Molecule) -> Verdict:
    headed = glycerol_with(molecule, "acyl", "acyl", "phosphoglycerol")
    return sum_composition(molecule, "32:1") if headed else headed
