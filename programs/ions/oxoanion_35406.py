"""Has a deprotonated oxoacid group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

GROUPS = (
    "[OX1-][*;!$([#7+])]=[O,S,Se]",
    "[OX1-][#7+](=O)[O-]",
    "[OX1-][!#6;!$([#7+]);!$([#16+])]",
    # The charge of a thio acid may be drawn off the oxygen.
    "[SX1-][#16]=O",
    # Nitronates, hydroxoborates, and the anions of cyclic oxocarbon acids.
    "[OX1-][#7+](=C)[O-]",
    "[BX4-]([OX2H])([OX2H])[OX2H]",
    "[BX4-]([OX2H])(OB)OB",
    *("[OX1-][#6X3]1" + "~[#6X3](~[OX1,OX2H])" * more + "~[#6X3]1=O" for more in (1, 2, 3)),
)


@program(
    "CHEBI:35406",
    "oxoanion",
    exact=True,
    scope="is",
    within=("polyatomic anion", "heteroatomic molecular entity", "oxygen molecular entity"),
    screen="[O-,B-,S-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "deprotonated oxoacid group", *GROUPS)
