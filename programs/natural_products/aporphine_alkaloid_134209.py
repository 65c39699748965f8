"""An alkaloid with the dibenzo[de,g]quinoline skeleton of aporphine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:134209",
    "aporphine alkaloid",
    exact=True,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "aporphine", "C1CC2CCNC3CC4CCCCC4C(C1)C23").partly_aromatic().decide()
