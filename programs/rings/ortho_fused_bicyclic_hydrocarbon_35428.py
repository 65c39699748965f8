"""A hydrocarbon whose only polycyclic system is two ortho-fused rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import ortho_fused_systems, polycycles
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:35428",
    "ortho-fused bicyclic hydrocarbon",
    exact=True,
    scope="is",
    within=("hydrocarbon", "carbobicyclic compound", "ortho-fused compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if len(polycycles(molecule)) > 1:
        return no("has further rings joined into a system")
    if [system.count for system in ortho_fused_systems(molecule)] != [2]:
        return no("has no system of just two ortho-fused rings")
    return yes("is a hydrocarbon with two ortho-fused rings", ring_atoms(molecule))
