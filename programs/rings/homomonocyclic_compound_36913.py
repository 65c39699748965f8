"""A compound with a one-element ring that is not fused to another ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:36913",
    "homomonocyclic compound",
    exact=True,
    scope="contains",
    within="homocyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.count == 1 and len(set(system.heteroatoms)) + system.organic == 1:
            return yes("has a one-element ring that is not fused to another ring", system.atoms)
    return no("has no one-element ring that is not fused to another ring")
