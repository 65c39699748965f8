"""A flavone with a hydroxy and a methoxy group at the two meta positions of its aryl ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:138731",
    "5'-hydroxy-3'-methoxyflavone",
    exact=True,
    scope="contains",
    within="hydroxyflavone",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "flavone")
        .bearing("hydroxy group", "[OX2H]", at="5'")
        .bearing("methoxy group", "O[CH3]", at="3'")
        .decide()
    )
