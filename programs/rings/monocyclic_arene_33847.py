"""An aromatic hydrocarbon with one ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program("CHEBI:33847", "monocyclic arene", exact=True, scope="is", within="arene")
def classify(molecule: Molecule) -> Verdict:
    if sum(system.count for system in ring_systems(molecule)) != 1:
        return no("has more than one ring")
    return yes("is an aromatic hydrocarbon with one ring", ring_atoms(molecule))
