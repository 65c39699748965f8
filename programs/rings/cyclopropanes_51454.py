"""A compound with an unfused, saturated cyclopropane ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:51454",
    "cyclopropanes",
    exact=True,
    scope="contains",
    within="carbocyclic compound",
    screen="[#6]1~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "cyclopropane", "C1CC1").unfused().saturated().decide()
