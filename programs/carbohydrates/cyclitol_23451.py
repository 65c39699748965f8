"""A carbon ring with three or more hydroxy groups, free or substituted. It may have one double
bond, as shikimic acid has.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import Cyclitol, cyclitols


@program("CHEBI:23451", "cyclitol", exact=True, scope="contains", screen="[OX2][CR]@C[O,N]")
def classify(molecule: Molecule) -> Verdict:
    acetals = molecule.anchors("[CX4]([OX2])[OX2]")
    olefinic = molecule.anchors("C=C")
    hydroxy = molecule.anchors("[OX2H]")

    def fits(ring: Cyclitol) -> bool:
        if not acetals.isdisjoint(ring.ring):
            return False
        # A masked cycloalkenetriol is no polyol; shikimic acid's esters are filed here all the same.
        shikimate = molecule.anchors("C(=C)C(=O)[OH,O-]").intersection(ring.ring)
        return (
            olefinic.isdisjoint(ring.ring)
            or bool(shikimate)
            or len(hydroxy.intersection(ring.oxygens)) > 1
        )

    return pick(
        cyclitols(molecule),
        "carbon ring with three or more hydroxy groups, free or substituted",
        fits,
    )
