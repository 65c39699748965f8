"""A compound with an organic heterocycle that is not fused to another ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:25693",
    "organic heteromonocyclic compound",
    exact=True,
    scope="contains",
    within=("heteromonocyclic compound", "organic heterocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.count == 1 and system.organic and system.heteroatoms:
            return yes("has an organic heterocycle that is not fused to another ring", system.atoms)
    return no("has no organic heterocycle that is not fused to another ring")
