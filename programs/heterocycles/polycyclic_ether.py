"""A compound with several ether rings, at least some of which are joined into one system."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ETHER, PLAIN_ETHER
from molkind.chem.rings.systems import ring_atoms, spiro_systems
from molkind.chem.wording import counted


@program(
    "CHEBI:36468",
    "polycyclic ether",
    exact=True,
    scope="contains",
    within=("cyclic ether", "organic heteropolycyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    oxygens = molecule.anchors(ETHER, "[o;r5]")
    plain = molecule.anchors(PLAIN_ETHER) & ring_atoms(molecule)
    for part in molecule.components:
        atoms: frozenset[int] = frozenset()
        total = 0
        for system in (one for one in spiro_systems(molecule) if not one.atoms.isdisjoint(part)):
            rings = sum(bool(one.atoms & oxygens) for one in system.rings)
            count = min(rings, len(system.atoms & oxygens))
            # One ether ring that is fused to just one other ring, as in chromane, is not enough.
            if count > 1 or (count and system.count > 2):
                atoms, total = atoms | system.atoms, total + count
        if total > 1 and (atoms & plain or len(plain.intersection(part)) > 2):
            return yes(f"has {counted(total, 'ether ring')} in polycyclic systems", atoms)
    return no(
        "has fewer than two ether rings in polycyclic systems, acetals aside",
        oxygens & ring_atoms(molecule),
    )
