"""A compound with an unfused, unsaturated pyridazine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:37921",
    "pyridazines",
    exact=True,
    scope="contains",
    within="diazines",
    screen="[#7]1~[#7]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "pyridazine").unfused().unsaturated().decide()
