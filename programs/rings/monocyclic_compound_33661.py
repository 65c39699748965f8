"""A compound with a ring that is not fused to another ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:33661", "monocyclic compound", exact=True, scope="contains", within="cyclic compound"
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.count == 1:
            return yes("has a ring that is not fused to another ring", system.atoms)
    return no("has no ring that is not fused to another ring")
