"""Has a metal atom that is bonded to ligands."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import METALS
from molkind.chem.composition.inorganic import coordination_verdict


@program(
    "CHEBI:33240",
    "coordination entity",
    exact=False,
    scope="contains",
    screen="[!#1;!#6;!#7;!#8;!#9;!#15;!#16;!#17;!#35]",
)
def classify(molecule: Molecule) -> Verdict:
    return coordination_verdict(molecule, METALS, "metal")
