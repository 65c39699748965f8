"""An acid or ester with the oxane ring of the thromboxanes."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.prostanoids import prostanoids


@program(
    "CHEBI:26995",
    "thromboxane",
    exact=True,
    scope="is",
    screen="C~[CR](@[CR]~[C;!R]~[C;!R]~[C;!R])@[CR]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI keeps apart from the acid")
    for unit in prostanoids(molecule):
        if (
            unit.ring.startswith("thromboxane")
            and unit.chain.carbons - unit.chain.length < 5
            and unit.chain.length - unit.ring_position > 8
            and not unit.chain.branches
        ):
            return yes(
                f"has the oxane ring and two chains of a thromboxane, in a C{unit.chain.carbons} acyl group",
                unit.chain.skeleton,
            )
    return no("lacks the oxane ring and two chains of a thromboxane")
