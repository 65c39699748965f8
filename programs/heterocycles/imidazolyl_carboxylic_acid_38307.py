"""A compound with an unfused imidazole ring, not an imidazolone, that bears a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38307",
    "imidazolyl carboxylic acid",
    exact=True,
    scope="contains",
    within=("imidazoles", "aromatic carboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "imidazole", "n1cncc1", drawn=True)
        .unfused()
        .lacking("oxo or thioxo group", "[OX1+0,SX1+0]")
        .bearing("carboxy group", CARBOXY)
        .decide()
    )
