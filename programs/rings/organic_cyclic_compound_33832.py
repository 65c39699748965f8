"""An organic compound with a ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program(
    "CHEBI:33832", "organic cyclic compound", exact=True, scope="contains", within="cyclic compound"
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.organic:
            return yes("has a ring that holds carbon", system.atoms)
    if molecule.elements["C"]:
        return yes("is an organic compound with a ring", ring_atoms(molecule))
    return no("has a ring, but no carbon")
