"""Suggested by the anion of a C20 acid with the prostanoic skeleton and one of the lettered
rings.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.prostanoids import prostanoids


@program(
    "CHEBI:59326",
    "prostaglandin carboxylic acid anion",
    exact=False,
    scope="is",
    screen="C~[CR](@[CR]~[C;!R]~[C;!R]~[C;!R])@[CR]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("is not an anion")
    for unit in prostanoids(molecule):
        if len(unit.ring) == 1 and unit.chain.carbons == 20 and unit.ring_position == 8:
            return yes(
                f"has the prostanoic acid skeleton with a prostaglandin ring, in a C{unit.chain.carbons} acyl group",
                unit.chain.skeleton,
            )
    return no("lacks the prostanoic acid skeleton with a prostaglandin ring")
