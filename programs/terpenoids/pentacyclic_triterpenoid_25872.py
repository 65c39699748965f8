"""A triterpenoid whose skeleton forms a system of five carbon rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:25872", "pentacyclic triterpenoid", exact=False, scope="contains", within="triterpenoid"
)
def classify(molecule: Molecule) -> Verdict:
    skeleton = molecule.verdict("triterpenoid").atoms
    for system in ring_systems(molecule):
        if system.count == 5 and system.carbocyclic and not system.atoms.isdisjoint(skeleton):
            return yes(
                "has a triterpene skeleton that forms a system of five carbon rings", system.atoms
            )
    return no("has no system of five carbon rings in its triterpene skeleton", skeleton)
