"""A compound with a saturated bicyclic system that holds sulfur."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:38297",
    "thiabicycloalkane",
    exact=True,
    scope="contains",
    within=("organosulfur heterocyclic compound", "organic heterobicyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    unsaturated = molecule.find("a", "*=,#;@*")
    for system in ring_systems(molecule):
        if system.count == 2 and "S" in system.heteroatoms and not system.atoms & unsaturated:
            return yes("has a saturated system of two rings with sulfur in it", system.atoms)
    return no("has no saturated system of two rings with sulfur in it")
