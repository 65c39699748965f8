"""A compound with an unfused, saturated thiomorpholine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:36393",
    "thiomorpholines",
    exact=True,
    scope="contains",
    within="thiazinane",
    screen="[#16]1~[#6]~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "thiomorpholine", "S1CCNCC1").unfused().saturated().decide()
