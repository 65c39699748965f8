"""A steroid with an oxo group on its skeleton."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.steroid_verdicts import steroid_bearing

# The andrastins are meroterpenoids by origin, but have the same four rings.
ANDRASTIN = "C1(C)(C)CCCC2(C)C1CCC1(C)C2C~C(C)C2(C)C~C~CC12C=O"


@program("CHEBI:35789", "oxo steroid", exact=True, scope="contains", screen="[CX4;R]")
def classify(molecule: Molecule) -> Verdict:
    for match in molecule.matches(ANDRASTIN):
        around = {atom for carbon in match for atom in molecule.neighbours[carbon]}
        if atoms := around & molecule.anchors("O=[#6;!$(*-[!#6;!#1])]"):
            return yes("has an oxo group on the steroid skeleton of an andrastin", atoms)
    return steroid_bearing(molecule, "oxo group", "O=[#6;!$(*-[!#6;!#1])]")
