"""Suggested by a C20 acyl group with the prostanoic skeleton, one of the lettered rings, and
stated configuration.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.prostanoids import prostanoids


@program(
    "CHEBI:26333",
    "prostaglandin",
    exact=False,
    scope="is",
    screen="C~[CR](@[CR]~[C;!R]~[C;!R]~[C;!R])@[CR]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI keeps apart from the acid")
    for unit in prostanoids(molecule):
        if (
            len(unit.ring) == 1
            and unit.chain.carbons == 20
            and unit.ring_position == 8
            and (unit.ring == "B" or unit.chain.atoms[7] in molecule.cip)
        ):
            return yes(
                f"has the prostanoic acid skeleton with a prostaglandin ring, in a C{unit.chain.carbons} acyl group",
                unit.chain.skeleton,
            )
    return no("lacks the prostanoic acid skeleton with a prostaglandin ring")
