"""A phosphatidylethanolamine whose chains have in all 40 carbons and five C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with, sum_composition


@program(
    "CHEBI:134243",
    "phosphatidylethanolamine 40:5",
    exact=True,
    scope="is",
    within="phosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    headed = glycerol_with(molecule, "radyl", "radyl", "phosphoethanolamine")
    return sum_composition(molecule, "40:5") if headed else headed
