"""A compound with an azaphilone skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:50941",
    "azaphilone",
    exact=False,
    scope="contains",
    screen="[#6]1~[#8,#7]~[#6]~[#6]~[#6]2~[#6]~[#6;$(*~[O,N])]~[CX4;$(C[#6;R0]),$(C([#8])[#6])]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule,
        "azaphilone",
        "[#6]1~[#8,#7]~[#6]~[#6]~[#6]2~[#6]~[#6;$(*~[O,N])]~[CX4;$(C[#6;R0]),$(C([#8])[#6])]~[#6]~[#6]~1~2",
        drawn=True,
    ).decide()
