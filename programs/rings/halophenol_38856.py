"""A compound with a benzene ring that has a hydroxy group and a halogen atom."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:38856",
    "halophenol",
    exact=True,
    scope="contains",
    within="phenols",
    screen="c1ccccc1~[F,Cl,Br,I]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .bearing("hydroxy group", "[OX2H1]")
        .bearing("halogen atom", "[F,Cl,Br,I]")
        .decide()
    )
