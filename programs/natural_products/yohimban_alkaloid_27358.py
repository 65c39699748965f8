"""An alkaloid with the five rings of yohimban, or of its 18-oxa form as in ajmalicine."""

from molkind.chem import Molecule, Verdict, no, program, yes

YOHIMBAN = "c1ccc2c(c1)nc1c2[CH2][CH2][NX3;x3]2[C;x2]~[C;x3]3~[C;x2]~[C,O;x2]~[C;x2]~[C;x2]~[C;x3]3[C;x2][C;x3]12"


@program(
    "CHEBI:27358",
    "yohimban alkaloid",
    exact=False,
    scope="contains",
    within="monoterpenoid indole alkaloid",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(YOHIMBAN):
        return yes("has a yohimban or 18-oxayohimban skeleton", atoms)
    return no("has no yohimban or 18-oxayohimban skeleton")
