"""A compound with a benzene ring that has a hydroxy group at each of positions 1 and 4 and a
prenyl chain.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:26253",
    "polyprenylhydroquinone",
    exact=True,
    scope="contains",
    within="hydroquinones",
    screen="c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule, numbered=True)
        .bearing("hydroxy group", "[OX2H1]", at=(1, 4))
        .bearing(
            "chain of two or more isoprene units",
            "[CH2][CH]=C([CX4;H3,$([CH2]O)])[CH2][CH2][C;!R]~[C;!R](C)C",
        )
        .decide()
    )
