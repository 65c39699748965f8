"""A triterpenoid whose skeleton is one system of four rings, of which oxygen may close one."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import RingSystem, ring_systems, spiro_atoms
from molkind.chem.terpenoids.frames import Frame, carbon_frames
from molkind.chem.terpenoids.steroids import steroids

# A hexanortriterpene, which keeps two carbons of the side chain.
FEWEST_CARBONS = 24
# A steroid has two quaternary ring carbons, and no geminal methyl groups.
QUATERNARY = "[CX4;R]([#6])([#6])([#6])[#6]"
GEMINAL = "[CX4;$(C@[#6;x3,x4])]([CH3])[CH3]"
# Rings that come from an amino acid, a polyketide or shikimate.
OTHER_ORIGIN = ("c~[#7]", "c1(=O)cccco1", "c1(O)ccccc1", "C1(=O)C=CC(=O)C=C1")
LIMONOID_FURAN = "c1([cH]o[cH][cH]1)-!@[C;R]"
PHENYL = "[c;x2;$(c1[c;x2][c;x2][c;x2][c;x2][c;x2]1)]"


def is_triterpene(frame: Frame) -> bool:
    """Whether it has a triterpene's methyl groups, and its size or else a limonoid's furan or a shortened chain."""
    quaternary = frame.count(QUATERNARY)
    if quaternary < (2 if frame.count(GEMINAL) or frame.count(LIMONOID_FURAN) else 3) or any(
        map(frame.count, OTHER_ORIGIN)
    ):
        return False
    carbons = frame.carbons - frame.count(PHENYL)
    if carbons < FEWEST_CARBONS:
        return False
    if 28 <= carbons <= 33 or frame.count(LIMONOID_FURAN):
        return True
    return not frame.count("[CX4][#7]") and any(
        20 in one.locants and 4 in one.methyl_sites and not frame.atoms.isdisjoint(one.nucleus)
        for one in steroids(frame.molecule)
    )


def is_tetracyclic(frame: Frame, system: RingSystem) -> bool:
    """Whether it is the frame's whole system.

    If a ring is opened, no epoxide makes up for it, and spiro rings count.
    """
    if system.count != 4 or frame.rings - frame.count(PHENYL) // 6 > 4:
        return False
    if system.carbocyclic:
        return system.atoms <= frame.atoms
    return (
        frame.rings == 3
        and not any(ring.size == 3 and ring.heteroatoms for ring in system.rings)
        and system.atoms.isdisjoint(spiro_atoms(frame.molecule))
        and not system.atoms.isdisjoint(frame.atoms)
    )


@program(
    "CHEBI:26893",
    "tetracyclic triterpenoid",
    exact=True,
    scope="contains",
    within="organic tetracyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    for frame in filter(is_triterpene, carbon_frames(molecule)):
        for system in ring_systems(molecule):
            if is_tetracyclic(frame, system):
                return yes("has a triterpene skeleton in a system of four rings", system.atoms)
        return no("has a triterpene skeleton, but not in a system of just four rings", frame.atoms)
    return no("has no skeleton with the size and the methyl groups of a triterpene")
