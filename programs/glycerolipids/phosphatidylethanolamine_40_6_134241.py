"""A phosphatidylethanolamine whose chains have in all 40 carbons and six C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with, sum_composition


@program(
    "CHEBI:134241",
    "phosphatidylethanolamine 40:6",
    exact=True,
    scope="is",
    within="phosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    headed = glycerol_with(molecule, "radyl", "radyl", "phosphoethanolamine")
    return sum_composition(molecule, "40:6") if headed else headed
