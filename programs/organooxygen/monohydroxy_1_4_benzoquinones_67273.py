"""Has a 1,4-benzoquinone ring with one hydroxy group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.quinones import quinones


@program(
    "CHEBI:67273",
    "monohydroxy-1,4-benzoquinones",
    exact=True,
    scope="contains",
    within=("hydroxybenzoquinone", "1,4-benzoquinones"),
)
def classify(molecule: Molecule) -> Verdict:
    for quinone in quinones(molecule):
        hydroxy = [
            oxygen for oxygen, carbon in molecule.matches("[OH]C") if carbon in quinone.atoms
        ]
        if quinone.kind == "para" and len(hydroxy) == 1:
            return yes(
                "has a 1,4-benzoquinone ring with one hydroxy group", (*quinone.atoms, *hydroxy)
            )
    return no("has no 1,4-benzoquinone ring with exactly one hydroxy group")
