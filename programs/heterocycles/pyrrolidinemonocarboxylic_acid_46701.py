"""A compound with an unfused pyrrolidine ring that has one carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46701",
    "pyrrolidinemonocarboxylic acid",
    exact=True,
    scope="contains",
    within="pyrrolidinecarboxylic acid",
    screen="N1CCCC1.[CX3](=[OX1])[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrrolidine", "N1CCCC1", drawn=True)
        .unfused()
        .bearing("carboxy group", CARBOXY, count=1)
        .decide()
    )
