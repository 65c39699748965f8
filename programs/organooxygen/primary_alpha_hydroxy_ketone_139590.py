"""Has a ketone group next to CH2OH."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:139590",
    "primary alpha-hydroxy ketone",
    exact=True,
    scope="contains",
    within=("alpha-hydroxy ketone", "primary alcohol"),
    screen="[#6](=O)([#6])[CH2][OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ketone group| next to CH2OH", "[#6X3](=O)([#6])[CH2][OH]")
