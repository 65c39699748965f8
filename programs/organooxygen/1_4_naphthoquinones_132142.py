"""Has a 1,4-naphthoquinone ring system that is not part of an anthraquinone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

CARBON = "[#6X3;!$([#6]1:[#6]:[#6]:[#6]:[#6]:[#6]1)]"


@program(
    "CHEBI:132142",
    "1,4-naphthoquinones",
    exact=True,
    scope="contains",
    within=("naphthoquinone", "p-quinones"),
)
def classify(molecule: Molecule) -> Verdict:
    pattern = f"O=[#6]1{CARBON}=,:{CARBON}[#6](=O)c2ccccc12"
    return group_verdict(molecule, "1,4-naphthoquinone ring system", pattern)
