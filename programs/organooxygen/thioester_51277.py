"""Has a thioester group; a thiocarbamate or thiocarbonate is not one."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOACYL, ORGANYL, group_verdict


@program(
    "CHEBI:51277",
    "thioester",
    exact=True,
    scope="contains",
    within=("thiocarboxylic ester", "carbonyl compound"),
    screen="[#6](=O)[#16X2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "thioester group", f"{CARBOACYL}[#16X2]{ORGANYL}")
