"""A triterpenoid whose side chain is cut down to a furan ring, oxidised or not."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import terpenoid_frames

SIDE_CHAINS = (
    # C-23 bears no further carbon, as it still does in the protolimonoids.
    "[#6;R](~[CX4]([#6])([#6])[CH3])-!@[#6]1~[#6]~[#6;!$(*(~[#6])~[#6])]~[#8]~[#6]~1",
    # With ring C or D opened, as in nimbin; and the bridged acetal of the azadirachtins.
    "[CH]([#6](~[#6])[CH3])-!@c1ccoc1",
    "C1(O)C=COC1O@C",
)


@program("CHEBI:39434", "limonoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    for frame in terpenoid_frames(molecule):
        # A cardenolide has the same ring on C-17, but only 23 carbons.
        if frame.carbons > 23 and any(map(frame.count, SIDE_CHAINS)):
            return yes("has a tetranortriterpenoid skeleton with a furan ring on C-17", frame.atoms)
    return no("has no furan ring on C-17 of a degraded triterpene skeleton")
