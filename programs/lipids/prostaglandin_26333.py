"""Suggested by the prostanoic skeleton with one of the lettered rings, and its two chains drawn as
in nature.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.prostanoids import is_natural, prostanoids


@program(
    "CHEBI:26333",
    "prostaglandin",
    exact=False,
    scope="is",
    screen="C~[CR](@[CR]~[C;!R]~[C;!R]~[C;!R])@[CR]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or molecule.has("P"):
        return no("is an ion or a phospholipid, which ChEBI keeps apart from the acid")
    for unit in prostanoids(molecule):
        chain = unit.chain
        if (
            len(unit.ring) == 1
            and unit.ring_position == 8
            and is_natural(unit)
            and (chain.carbons == 20 or unit.ring == "F")
        ):
            return yes(
                f"has the prostanoic acid skeleton with the ring of prostaglandin {unit.ring}",
                chain.skeleton,
            )
    return no(
        "lacks the prostanoic acid skeleton with a prostaglandin ring in the natural configuration"
    )
