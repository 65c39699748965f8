"""A compound with a ring of at least two different elements."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:5686", "heterocyclic compound", exact=True, scope="contains", within="cyclic compound"
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if len(set(system.heteroatoms)) + system.organic > 1:
            return yes("has a ring of two or more different elements", system.atoms)
    return no("has no ring of two or more different elements")
