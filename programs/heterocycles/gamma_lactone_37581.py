"""A lactone whose ring has five members."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:37581",
    "gamma-lactone",
    exact=True,
    scope="contains",
    within="lactone",
    screen="O=[#6]1~[#8]~[#6]~*~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(
        molecule,
        "gamma-lactone",
        "[#8X2]1~[#6X3;$(*=[OX1])]~[#6]~*~[#6;!$([#6]=[O,S])]~1",
        drawn=True,
    ).decide()
