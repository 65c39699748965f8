"""Has a cyclitol with a phosphate ester, which may link it to another group; not its anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import Cyclitol, cyclitols


@program(
    "CHEBI:23450",
    "cyclitol phosphate",
    exact=True,
    scope="contains",
    within=("cyclitol", "phosphoric ester", "organic phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    olefinic, masked = molecule.anchors("C=C"), molecule.anchors("C[OX2][#6]")

    def fits(ring: Cyclitol) -> bool:
        # A cycloalkene stands for the cycloalkane only as a plain polyol, such as valienol.
        polyol = olefinic.isdisjoint(ring.ring) or masked.isdisjoint(ring.ring)
        return polyol and any(not chain.charge for chain in ring.phosphates)

    return pick(cyclitols(molecule), "cyclitol with a phosphate ester that is not ionised", fits)
