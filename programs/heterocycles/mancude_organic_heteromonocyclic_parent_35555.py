"""An unsubstituted, mancude organic heterocycle of one ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program(
    "CHEBI:35555",
    "mancude organic heteromonocyclic parent",
    exact=True,
    scope="is",
    within=("mancude organic heterocyclic parent", "organic heteromonocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if [system.count for system in ring_systems(molecule)] != [1]:
        return no("is not one system of one ring")
    return yes("is an unsubstituted mancude heterocycle of one ring", ring_atoms(molecule))
