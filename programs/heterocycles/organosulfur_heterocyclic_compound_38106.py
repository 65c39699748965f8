"""A compound with sulfur in an organic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:38106",
    "organosulfur heterocyclic compound",
    exact=True,
    scope="contains",
    within="organic heterocyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.organic and "S" in system.heteroatoms:
            return yes("has sulfur in a ring with carbon", system.atoms)
    return no("has no sulfur in a ring with carbon")
