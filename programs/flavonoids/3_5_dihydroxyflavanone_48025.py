"""A flavanone with hydroxy groups at positions 3' and 5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:48025",
    "3',5'-dihydroxyflavanone",
    exact=True,
    scope="contains",
    within="hydroxyflavanone",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "flavanone")
        .bearing("hydroxy group", "[OX2H]", at=("3'", "5'"))
        .decide()
    )
