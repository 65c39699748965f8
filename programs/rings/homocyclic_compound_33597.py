"""A compound with a ring system whose atoms are all of one element."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:33597", "homocyclic compound", exact=True, scope="contains", within="cyclic compound"
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if len(set(system.heteroatoms)) + system.organic == 1:
            return yes("has a ring system of one element only", system.atoms)
    return no("has no ring system of one element only")
