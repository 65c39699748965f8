"""An iridoid whose cyclopentane ring is opened between C-7 and C-8."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import frames_of


@program("CHEBI:139166", "secoiridoid", exact=True, scope="contains", screen="OC1OC=CCC1")
def classify(molecule: Molecule) -> Verdict:
    for frame in frames_of(molecule, "CCC1COCCC1CC", extra=1):
        if frame.count("C1(O)OC=CCC1"):
            return yes("has a 7,8-secoiridoid skeleton", frame.atoms)
    return no("has no 7,8-secoiridoid skeleton")
