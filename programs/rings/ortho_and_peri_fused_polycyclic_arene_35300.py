"""A polycyclic arene with peri fusion."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import peri_atoms
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:35300",
    "ortho- and peri-fused polycyclic arene",
    exact=True,
    scope="is",
    within=("ortho- and peri-fused compound", "polycyclic arene"),
)
def classify(molecule: Molecule) -> Verdict:
    if not peri_atoms(molecule):
        return no("has no atom at which three fused rings meet")
    return yes(
        "is an aromatic hydrocarbon in which three fused rings meet at an atom",
        ring_atoms(molecule),
    )
