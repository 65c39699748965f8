"""A compound with an unfused aromatic heterocycle."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:38179", "monocyclic heteroarene", exact=True, scope="contains", within="heteroarene"
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.count == 1 and system.atoms & molecule.find("[a;!c]"):
            return yes(
                "has an aromatic heterocycle that is not fused to another ring", system.atoms
            )
    return no("has an aromatic heterocycle only within a larger ring system")
