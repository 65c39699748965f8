"""A compound with oxygen in an organic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:38104", "oxacycle", exact=True, scope="contains", within="organic heterocyclic compound"
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.organic and "O" in system.heteroatoms:
            return yes("has oxygen in a ring with carbon", system.atoms)
    return no("has no oxygen in a ring with carbon")
