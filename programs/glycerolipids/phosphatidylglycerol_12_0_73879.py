"""A phosphatidylglycerol whose chains have in all 12 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with, sum_composition


@program(
    "CHEBI:73879",
    "phosphatidylglycerol 12:0",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phospho-(1'-sn-glycerol)",
)
def classify(molecule: Molecule) -> Verdict:
    headed = glycerol_with(molecule, "acyl", "acyl", "phosphoglycerol")
    return sum_composition(molecule, "12:0") if headed else headed
