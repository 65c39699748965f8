"""An alkaloid with a morphinan skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:25418",
    "morphinane alkaloid",
    exact=True,
    scope="contains",
    screen="[#7;R]~[#6;x3]~[#6]~c",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "morphinan", "C1CCC23CCNC(CC4CCCCC42)C3C1").partly_aromatic().decide()
