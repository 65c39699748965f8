"""A compound with a heterocycle that is not fused to another ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:33670",
    "heteromonocyclic compound",
    exact=True,
    scope="contains",
    within=("monocyclic compound", "heterocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.count == 1 and len(set(system.heteroatoms)) + system.organic > 1:
            return yes("has a heterocycle that is not fused to another ring", system.atoms)
    return no("has no heterocycle that is not fused to another ring")
