"""An alkaloid with a berbine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:22754",
    "berberine alkaloid",
    exact=True,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "berbine", "C1CCC2C(C1)CCN1CC3CCCCC3CC21").partly_aromatic().decide()
