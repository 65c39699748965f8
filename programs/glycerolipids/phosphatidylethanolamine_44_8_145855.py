"""A phosphatidylethanolamine whose chains have in all 44 carbons and eight C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with, sum_composition


@program(
    "CHEBI:145855",
    "phosphatidylethanolamine 44:8",
    exact=True,
    scope="is",
    within="phosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    headed = glycerol_with(molecule, "radyl", "radyl", "phosphoethanolamine")
    return sum_composition(molecule, "44:8") if headed else headed
