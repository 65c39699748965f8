"""Has an oxygen between two organyl groups, or the ether of an oxime or a silanol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ETHER, ether_oxygens, group_verdict
from molkind.chem.wording import counted

OTHERS = ("[OX2]([CX4,c])[NX2]=C", "[OX2]([CX4,c])[Si]")
# The ring oxygen of a fused acylal, a glycosyl phosphate or a cyclonucleoside.
TAKEN = ("O@[CH1]@O@C=O", "[O;r5,r6]@[CH1]OP", "O1[CH1](n)CC([OX2])C1")


@program("CHEBI:25698", "ether", exact=True, scope="contains", within="organooxygen compound")
def classify(molecule: Molecule) -> Verdict:
    if oxygens := ether_oxygens(molecule) - molecule.anchors(*TAKEN) | molecule.anchors(*OTHERS):
        atoms = [atom for oxygen in oxygens for atom in (oxygen, *molecule.neighbours[oxygen])]
        return yes(f"has {counted(len(oxygens), 'ether linkage')}", atoms)
    if taken := molecule.anchors(ETHER):
        return no("has oxygen between two carbons only as part of an acetal or a sugar", taken)
    return group_verdict(molecule, "ether linkage", ETHER)
