"""A phosphatidylinositol whose chains have in all 38 carbons and four C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with, sum_composition


@program(
    "CHEBI:136239",
    "phosphatidylinositol 38:4",
    exact=True,
    scope="is",
    within="1-phosphatidyl-1D-myo-inositol",
)
def classify(molecule: Molecule) -> Verdict:
    headed = glycerol_with(molecule, "acyl", "acyl", "phosphoinositol")
    return sum_composition(molecule, "38:4") if headed else headed
