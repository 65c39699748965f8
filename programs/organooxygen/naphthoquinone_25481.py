"""Has a naphthoquinone ring system."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

GROUPS = (
    "O=[#6]1[#6X3;!$([#6]1:[#6]:[#6]:[#6]:[#6]:[#6]1)]=,:[#6X3;!$([#6]1:[#6]:[#6]:[#6]:[#6]:[#6]1)][#6](=O)c2ccccc12",
    "O=[#6]1[#6](=O)[#6X3;!$([#6]1:[#6]:[#6]:[#6]:[#6]:[#6]1)]=,:[#6X3;!$([#6]1:[#6]:[#6]:[#6]:[#6]:[#6]1)]c2ccccc12",
)


@program("CHEBI:25481", "naphthoquinone", exact=True, scope="contains", within="quinone")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "naphthoquinone ring system", *GROUPS)
