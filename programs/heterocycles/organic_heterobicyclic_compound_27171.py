"""A compound with an organic heterocyclic system of two rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:27171",
    "organic heterobicyclic compound",
    exact=True,
    scope="contains",
    within=("heterobicyclic compound", "organic heteropolycyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.count == 2 and system.organic and system.heteroatoms:
            return yes("has an organic heterocyclic system of two rings", system.atoms)
    return no("has no organic heterocyclic system of two rings")
