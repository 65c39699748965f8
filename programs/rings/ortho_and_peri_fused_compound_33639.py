"""A compound in which a ring is ortho-fused to two rings that are fused to each other."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import peri_atoms


@program(
    "CHEBI:33639",
    "ortho- and peri-fused compound",
    exact=True,
    scope="contains",
    within="fused compound",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := peri_atoms(molecule):
        return yes("has an atom at which three fused rings meet", atoms)
    return no("has no atom at which three fused rings meet")
