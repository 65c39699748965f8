"""A compound with an unfused benzene ring that has a 2-aminoethyl group at position 1 and a
hydroxy group at each of positions 3 and 4.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:33567",
    "catecholamine",
    exact=True,
    scope="contains",
    within=("catechols", "monoamine"),
    screen="c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule, numbered=True)
        .where(is_free, "only within a larger ring system")
        .bearing(
            "2-aminoethyl group",
            "[CX4][CX4;!$(CC=O)][NX3+0;!$(N[#6]=[O,S,N]);!$(N~[!#6;!#1])]",
            at=1,
        )
        .bearing("hydroxy group", "[OX2H1]", at=(3, 4))
        .decide()
    )
