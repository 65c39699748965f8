"""Suggested by the anion of an acid with a prostanoid skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.prostanoids import prostanoids


@program(
    "CHEBI:62943",
    "prostanoid anion",
    exact=False,
    scope="is",
    screen="C~[CR](@[CR]~[C;!R]~[C;!R]~[C;!R])@[CR]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("is not an anion")
    for unit in prostanoids(molecule):
        return yes(
            f"has the ring and two chains of a prostanoid, in a C{unit.chain.carbons} acyl group",
            unit.chain.skeleton,
        )
    return no("lacks the ring and two chains of a prostanoid")
