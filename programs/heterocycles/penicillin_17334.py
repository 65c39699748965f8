"""A compound with a 6-amidopenicillanic acid skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

SKELETON = "S1C([CH3])([CH3])C(C(=O)O)N2C(=O)C([#7;$([#7]C=O),$(N=C[OH])])C12"


@program(
    "CHEBI:17334",
    "penicillin",
    exact=True,
    scope="contains",
    within="penicillanic acids",
    screen="S1C(C)(C)C(C(=O)O)N2C(=O)C([#7])C12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "6-amidopenicillanic acid", SKELETON, drawn=True).decide()
