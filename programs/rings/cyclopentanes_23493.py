"""A compound with an unfused, saturated cyclopentane ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:23493",
    "cyclopentanes",
    exact=True,
    scope="contains",
    within="carbocyclic compound",
    screen="[#6]1-[#6]-[#6]-[#6]-[#6]-1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "cyclopentane", "C1CCCC1").unfused().saturated().decide()
