"""A monoterpenoid with an iridane skeleton, usually closed to a cyclopenta[c]pyran, or a
secoiridoid.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import carbon_frames, frames_of


@program(
    "CHEBI:50563",
    "iridoid monoterpenoid",
    exact=True,
    scope="contains",
    screen=(
        "[#6;R]1~[#6;R]~[#6;R]~[#6;R]2~[#6;R]~[#6;R]~[#8;R]~[#6;R]~[#6;R]~1~2",
        "[#6]~[#6;R]1~[#6;R]~[#6;R]~[#6;R](~[#6](~[#6])~[#6])~[#6;R]~1~[#6]",
        "OC1OC=CCC1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    if seco := molecule.verdict("secoiridoid"):
        return seco
    # The pyran forms may have lost C-10 or C-11, or gained an acyl unit as plumieride has.
    for frame in frames_of(molecule, "C1CCC2CCOCC12", extra=2):
        if frame.carbons > 8 and frame.rings == 1 and frame.count("[#6]~[#7]") <= 2:
            return yes("has the cyclopenta[c]pyran skeleton of an iridoid", frame.atoms)
    for frame in carbon_frames(molecule):
        if frame.count("C1(O)OC=CC2C~CCC12"):
            return yes("has the 1-oxycyclopenta[c]pyran skeleton of an iridoid", frame.atoms)
    for frame in frames_of(molecule, "CC1CCC(C(C)C)C1C", extra=1):
        plain = frame.rings == 1 and not frame.count("C([#6])([#6])([#6])[#6]")
        if plain and frame.count("[#6]~[#7]") <= 2 and frame.count("[#6]~[#7,#8]"):
            return yes("has the iridane skeleton of an open iridoid", frame.atoms)
    return no("has no iridane, cyclopenta[c]pyran or secoiridoid skeleton")
