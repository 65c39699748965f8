"""A compound with an unfused benzene ring that has a carboxylic ester group at position 1 and a
hydroxy group at position 4.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:79323",
    "4-hydroxybenzoate ester",
    exact=True,
    scope="contains",
    within=("benzoate ester", "phenols"),
    screen="c1ccccc1~[CX3](=O)[OX2][#6;!$(C=O)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule, numbered=True)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxylic ester group", "[CX3](=O)[OX2][#6;!$(C=O)]", at=1)
        .bearing("hydroxy group", "[OX2H1]", at=4)
        .decide()
    )
