"""A compound with an unfused azetidine ring that has a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46891",
    "azetidinecarboxylic acid",
    exact=True,
    scope="contains",
    within="azetidines",
    screen="N1CCC1.[CX3](=[OX1])[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "azetidine", "N1CCC1", drawn=True)
        .unfused()
        .bearing("carboxy group", CARBOXY)
        .decide()
    )
