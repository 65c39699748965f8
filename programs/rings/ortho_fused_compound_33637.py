"""A compound with a ring system in which no atom lies in more than two rings, and rings share only
single sides.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import ortho_fused_systems
from molkind.chem.wording import counted


@program(
    "CHEBI:33637", "ortho-fused compound", exact=True, scope="contains", within="fused compound"
)
def classify(molecule: Molecule) -> Verdict:
    for system in ortho_fused_systems(molecule):
        return yes(f"has {counted(system.count, 'ring')} fused only side to side", system.atoms)
    return no("has no ring system that is only ortho-fused")
