"""An alkaloid with an ergoline skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:60529",
    "ergoline alkaloid",
    exact=True,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "ergoline", "C1CNC2CC3CNC4CCCC(C2C1)C34").partly_aromatic().decide()
