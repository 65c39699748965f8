"""A long ladder of fused ether rings, among them an unsaturated ring of eight or nine atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems

# Where two rungs of the ladder meet, each fusion carbon holds the oxygen of one ring.
FUSION = "[OX2;R]@[CX4;x3]@[CX4;x3]@[OX2;R]"
MEDIUM_RING_OLEFIN = "[C;r8,r9]=;@[C;r8,r9]"


@program("CHEBI:61275", "ciguatoxin", exact=False, scope="contains", within="polycyclic ether")
def classify(molecule: Molecule) -> Verdict:
    fusions = molecule.matches(FUSION)
    olefins = molecule.find(MEDIUM_RING_OLEFIN)
    for system in ring_systems(molecule):
        rungs = sum(system.atoms.issuperset(match) for match in fusions)
        if rungs > 5 and set(system.heteroatoms) == {"O"} and system.atoms & olefins:
            return yes(
                "has a ladder of fused ether rings with an oxocene or oxonene ring", system.atoms
            )
    return no("has ether rings, but no long fused ladder of them with an oxocene or oxonene ring")
