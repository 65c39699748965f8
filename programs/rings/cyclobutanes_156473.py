"""A compound with an unfused, saturated cyclobutane ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:156473",
    "cyclobutanes",
    exact=True,
    scope="contains",
    within="carbocyclic compound",
    screen="[#6]1~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "cyclobutane", "C1CCC1").unfused().saturated().decide()
