"""A polycyclic aromatic hydrocarbon."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import fused_rings
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:33848",
    "polycyclic arene",
    exact=True,
    scope="is",
    within=("polycyclic hydrocarbon", "arene"),
)
def classify(molecule: Molecule) -> Verdict:
    if not fused_rings(molecule):
        return no("has no fused rings")
    return yes("is an aromatic hydrocarbon with fused rings", ring_atoms(molecule))
