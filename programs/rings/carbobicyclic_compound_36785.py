"""A compound with a carbocyclic system of two rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:36785",
    "carbobicyclic compound",
    exact=True,
    scope="contains",
    within=("carbopolycyclic compound", "bicyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.count == 2 and system.carbocyclic:
            return yes("has a carbocyclic system of two rings", system.atoms)
    return no("has no carbocyclic system of two rings")
