"""Suggested by a bare organic heterocycle; which ones serve as parents is a convention."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program(
    "CHEBI:35552",
    "heterocyclic organic fundamental parent",
    exact=False,
    scope="is",
    within="organic heterocyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or molecule.has("[!#1;!R]") or len(ring_systems(molecule)) != 1:
        return no("is not one bare, neutral ring system")
    return yes("is an organic heterocycle that bears no group", ring_atoms(molecule))
