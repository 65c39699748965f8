"""An unsubstituted, mancude organic heterocycle of two rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program(
    "CHEBI:35570",
    "mancude organic heterobicyclic parent",
    exact=True,
    scope="is",
    within=("mancude organic heterocyclic parent", "organic heterobicyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if [system.count for system in ring_systems(molecule)] != [2]:
        return no("is not one system of two rings")
    return yes("is an unsubstituted mancude heterocycle of two rings", ring_atoms(molecule))
