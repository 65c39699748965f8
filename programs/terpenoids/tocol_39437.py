"""A compound with a chroman-6-ol skeleton that has a chain of three isoprenoid units at position
2.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

CHROMANOL = "O1CCCc2cc(O)ccc12"


@program("CHEBI:39437", "tocol", exact=True, scope="contains", screen=CHROMANOL)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(
            molecule,
            "chroman-6-ol",
            CHROMANOL,
            drawn=True,
            locants="1 2 3 4 4a 5 6 O 7 8 8a",
        )
        .bearing("chain of three isoprenoid units", "[CH2]C~C~C(C)~CC~C~C(C)~CC~C~C(~C)~C", at=2)
        .decide()
    )
