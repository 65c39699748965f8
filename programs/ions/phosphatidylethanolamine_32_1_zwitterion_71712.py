"""A phosphatidylethanolamine whose chains have in all 32 carbons and one C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with, sum_composition


@program(
    "CHEBI:71712",
    "phosphatidylethanolamine 32:1 zwitterion",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion",
)
def classify(molecule: Molecule) -> Verdict:
    headed = glycerol_with(molecule, "radyl", "radyl", "phosphoethanolamine")
    return sum_composition(molecule, "32:1") if headed else headed
