"""A compound with an unfused, saturated imidazolidine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38261",
    "imidazolidines",
    exact=True,
    scope="contains",
    within="diazolidine",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "imidazolidine", "N1CNCC1").unfused().saturated().decide()
