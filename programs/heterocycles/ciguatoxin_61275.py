"""A ladder of twelve or more fused ether rings, among them a nine-membered one.

The ladder of a brevetoxin is shorter, and ends in a lactone.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems

# Where two rungs of the ladder meet, each fusion carbon holds the oxygen of one ring.
FUSION = "[OX2;R]@[CX4;x3]@[CX4;x3]@[OX2;R]"
NINE_MEMBERED = "[O;r9]"
FEWEST_RINGS = 12


@program("CHEBI:61275", "ciguatoxin", exact=True, scope="contains", within="polycyclic ether")
def classify(molecule: Molecule) -> Verdict:
    fusions = molecule.matches(FUSION)
    large = molecule.find(NINE_MEMBERED)
    for system in ring_systems(molecule):
        rings = 1 + sum(system.atoms.issuperset(match) for match in fusions)
        if rings >= FEWEST_RINGS and system.atoms & large:
            return yes(
                "has a ladder of twelve or more fused ether rings, with a nine-membered one",
                system.atoms,
            )
    return no("has ether rings, but no fused ladder of twelve or more with a nine-membered one")
