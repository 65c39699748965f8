"""Has a carbonate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23016",
    "carbonates",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="[#6](=O)([#8])[#8]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbonate group", "[#6X3](=O)([#8])[#8]")
