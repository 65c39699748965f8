"""A compound with a heterocyclic system of two rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:33672",
    "heterobicyclic compound",
    exact=True,
    scope="contains",
    within=("bicyclic compound", "heterocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.count == 2 and len(set(system.heteroatoms)) + system.organic > 1:
            return yes("has a heterocyclic system of two rings", system.atoms)
    return no("has no heterocyclic system of two rings")
