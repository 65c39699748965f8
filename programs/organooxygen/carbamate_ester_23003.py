"""Has a carbamate ester group, open or cyclic; that of an oxime counts."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:23003",
    "carbamate ester",
    exact=True,
    scope="contains",
    within="carboxylic ester",
    screen="[#6](=O)([#7])[#8X2][#6,#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "carbamate ester group",
        f"[#6X3](=O)([#7])[#8X2]{ORGANYL}",
        "[CX3](=O)([#7])-!@[OX2][#7+0;$([#7]~[#6])]",
    )
