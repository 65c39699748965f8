"""A polycyclic aromatic hydrocarbon. One benzene ring with a hydrogenated ring on it is none."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import fused_rings, is_mancude
from molkind.chem.rings.systems import arene_rings, ring_atoms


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
    if len(arene_rings(molecule)) < 2 and not is_mancude(molecule):
        return no("has one aromatic ring, and the rest is hydrogenated", ring_atoms(molecule))
    return yes("is an aromatic hydrocarbon with fused rings", ring_atoms(molecule))
