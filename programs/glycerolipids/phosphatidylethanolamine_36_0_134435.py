"""A phosphatidylethanolamine whose chains have in all 36 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with, sum_composition


@program(
    "CHEBI:134435",
    "phosphatidylethanolamine 36:0",
    exact=True,
    scope="is",
    within="phosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    headed = glycerol_with(molecule, "radyl", "radyl", "phosphoethanolamine")
    return sum_composition(molecule, "36:0") if headed else headed
