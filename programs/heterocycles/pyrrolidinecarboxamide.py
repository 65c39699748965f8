"""A pyrrolidine ring, fused or not, with a carboxamide group whose amide bond is in no small ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring

CARBOXAMIDE = "[CX3;!r{3-8}](=O)[NX3;!$(NN)]"


@program(
    "CHEBI:46770",
    "pyrrolidinecarboxamide",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[C,N;R]C(=O)N",
)
def classify(molecule: Molecule) -> Verdict:
    found = ring(molecule, "pyrrolidine", "N1CCCC1", drawn=True)
    return found.bearing("carboxamide group", CARBOXAMIDE).decide()
