"""A compound with nitrogen in an organic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:38101",
    "organonitrogen heterocyclic compound",
    exact=True,
    scope="contains",
    within="organic heterocyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.organic and "N" in system.heteroatoms:
            return yes("has nitrogen in a ring with carbon", system.atoms)
    return no("has no nitrogen in a ring with carbon")
