"""A cyclic olefin with a system of two or more rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program(
    "CHEBI:35714",
    "polycyclic olefin",
    exact=True,
    scope="is",
    within=("cyclic olefin", "polycyclic hydrocarbon"),
)
def classify(molecule: Molecule) -> Verdict:
    if sum(system.count for system in ring_systems(molecule)) < 2:
        return no("has only one ring")
    return yes("is an olefin with two or more rings", ring_atoms(molecule))
