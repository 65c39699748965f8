"""A gamma-lactam whose ring is saturated and unfused."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:74223",
    "pyrrolidin-2-ones",
    exact=True,
    scope="contains",
    within=("pyrrolidinone", "lactam"),
    screen="O=C1NCCC1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrrolidine", "N1CCCC1", drawn=True)
        .unfused()
        .bearing("oxo group", "[OX1;$(O=*)]", at=2)
        .where(lambda core: not core.bears("[OX1;$(O=*)]", 5), "it is a succinimide")
        .decide()
    )
