"""An ergoline, or a clavine in which ring D of ergoline is open."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:23943",
    "ergot alkaloid",
    exact=False,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "ergoline", "CCC1C(N)CC2CNC3CCCC1C23").partly_aromatic().decide()
