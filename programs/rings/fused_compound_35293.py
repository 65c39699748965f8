"""A polycyclic compound in which two rings share two adjacent atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import fused_rings


@program(
    "CHEBI:35293", "fused compound", exact=True, scope="contains", within="polycyclic compound"
)
def classify(molecule: Molecule) -> Verdict:
    if pairs := fused_rings(molecule):
        return yes("has two rings that share a bond", [atom for a, b in pairs for atom in a | b])
    return no("has no two rings that share just one bond")
