"""A compound with an unfused, saturated morpholine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38785",
    "morpholines",
    exact=True,
    scope="contains",
    within="oxazinane",
    screen="[#8]1~[#6]~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "morpholine", "O1CCNCC1").unfused().saturated().decide()
