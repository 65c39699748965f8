"""A compound with a benzene ring that has a hydroxy group at each of positions 1 and 3 and no
other.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:33572",
    "resorcinols",
    exact=True,
    scope="contains",
    within="benzenediols",
    screen="[OH]c1cccc([OH])c1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule, numbered=True)
        .bearing("hydroxy group", "[OX2H1]", at=(1, 3))
        .where(lambda core: len(core.groups("[OX2H1]")) == 2, "it bears a third hydroxy group")
        .decide()
    )
