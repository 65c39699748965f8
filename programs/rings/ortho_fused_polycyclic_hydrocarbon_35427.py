"""A hydrocarbon with an ortho-fused ring system."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:35427",
    "ortho-fused polycyclic hydrocarbon",
    exact=True,
    scope="is",
    within="ortho-fused compound",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[!#6;!#1]"):
        return no("has atoms other than carbon and hydrogen")
    return yes("is a hydrocarbon whose rings are fused only side to side", ring_atoms(molecule))
