"""A compound with an unfused benzene ring that has a carboxylic ester group at position 1 and a
carboxy group at position 2.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:132610",
    "phthalic acid monoester",
    exact=True,
    scope="contains",
    within=("phthalate ester", "benzoic acids"),
    screen="c1ccccc1~[CX3](=O)[OX2][#6;!$(C=O)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule, numbered=True)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxylic ester group", "[CX3](=O)[OX2][#6;!$(C=O)]", at=1)
        .bearing("carboxy group", CARBOXY, at=2)
        .decide()
    )
