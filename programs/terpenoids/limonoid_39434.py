"""A degraded triterpenoid whose side chain is a furan ring, or an oxidised one, on C-17."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids import terpenoid_frames

FURYL_ON_C17 = "[#6;R](~[CX4]([#6])([#6])[CH3])-!@[#6]1~[#6]~[#6]~[#8]~[#6]~1"


@program("CHEBI:39434", "limonoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    for frame in terpenoid_frames(molecule):
        # A cardenolide has the same ring on C-17, but only 23 carbons.
        if frame.carbons > 23 and frame.count(FURYL_ON_C17):
            return yes("has a tetranortriterpenoid skeleton with a furan ring on C-17", frame.atoms)
    return no("has no furan ring on C-17 of a degraded triterpene skeleton")
