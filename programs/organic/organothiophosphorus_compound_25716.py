"""Has a phosphorus-sulfur bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:25716",
    "organothiophosphorus compound",
    exact=True,
    scope="contains",
    within=("organophosphorus compound", "sulfur molecular entity"),
    screen="[#15]~[#16]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "phosphorus-sulfur bond", "[#15]~[#16]")
