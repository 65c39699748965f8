"""A compound with an at least partly aromatic thiochromane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:50747",
    "thiochromane",
    exact=True,
    scope="contains",
    within="organosulfur heterocyclic compound",
    screen="[#16]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "thiochromane", "S1CCCC2CCCCC12").partly_aromatic().decide()
