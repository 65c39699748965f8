"""A compound in which a ring is ortho-fused to two rings that are fused to each other."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import peri_atoms

# The rings through a metal, in a chelate or a metallocene, are only a way to draw its bonds.
ON_A_METAL = "[!#5;!#6;!#7;!#8;!#14;!#15;!#16;!#34]@*"


@program(
    "CHEBI:33639",
    "ortho- and peri-fused compound",
    exact=True,
    scope="contains",
    within="fused compound",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := peri_atoms(molecule) - molecule.find(ON_A_METAL):
        return yes("has an atom at which three fused rings meet", atoms)
    return no("has no atom at which three fused rings meet")
