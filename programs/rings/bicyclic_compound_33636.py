"""A compound with a ring system of two rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program("CHEBI:33636", "bicyclic compound", exact=True, scope="contains", within="cyclic compound")
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.count == 2:
            return yes("has a ring system of two rings", system.atoms)
    return no("has no ring system of two rings")
