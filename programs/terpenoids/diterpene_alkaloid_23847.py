"""A C18 to C20 polycyclic skeleton that an amine nitrogen bridges, as in aconitine."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import carbon_frames


@program("CHEBI:23847", "diterpene alkaloid", exact=False, scope="contains", screen="[#7;R]")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[NX3;R]([CH2]C([#6])([#6])[#6])[C;x3]"):
        for frame in carbon_frames(molecule):
            if 18 <= frame.carbons <= 20 and frame.rings >= 4 and not frame.count("c"):
                return yes("has a diterpene skeleton bridged by an amine nitrogen", frame.atoms)
    return no("has no diterpene skeleton bridged by an amine nitrogen")
