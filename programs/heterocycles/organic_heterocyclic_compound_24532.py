"""A compound with a ring of carbon and at least one other element."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems
from molkind.chem.wording import listed


@program(
    "CHEBI:24532",
    "organic heterocyclic compound",
    exact=True,
    scope="contains",
    within=("heterocyclic compound", "organic cyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.organic and system.heteroatoms:
            return yes(
                f"has a ring system of carbon with {listed(sorted(set(system.heteroatoms)))}",
                system.atoms,
            )
    return no("has no ring of carbon with another element")
