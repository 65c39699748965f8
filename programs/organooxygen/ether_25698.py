"""Has an ether linkage."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ETHER, group_verdict


@program("CHEBI:25698", "ether", exact=True, scope="contains", within="organooxygen compound")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ether linkage", ETHER, "[OX2]([CX4,c])[NX2]=C", "[OX2]([CX4,c])[Si]"
    )
