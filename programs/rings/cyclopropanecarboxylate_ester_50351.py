"""A compound with an unfused cyclopropane ring that has a carboxylic ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:50351",
    "cyclopropanecarboxylate ester",
    exact=True,
    scope="contains",
    within="cyclopropanes",
    screen="C1CC1.[CX3](=O)[OX2][#6;!$(C=O)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "cyclopropane", "C1CC1", drawn=True)
        .unfused()
        .bearing("carboxylic ester group", "[CX3](=O)[OX2][#6;!$(C=O)]")
        .decide()
    )
