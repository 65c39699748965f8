"""A lactone whose ring has seven members."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:50239",
    "epsilon-lactone",
    exact=True,
    scope="contains",
    within="lactone",
    screen="O=[#6]1~[#8]~[#6]~*~*~*~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(
        molecule,
        "epsilon-lactone",
        "[#8X2;r7]1~[#6X3;$(*=[OX1])]~[#6]~*~*~*~[#6;!$([#6]=[O,S,N])]~1",
        drawn=True,
    ).decide()
