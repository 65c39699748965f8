"""Has a carbon-sulfur bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:33261",
    "organosulfur compound",
    exact=True,
    scope="contains",
    within=("sulfur molecular entity", "organochalcogen compound"),
    screen="[#16]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["S"], "sulfur")
