"""A compound with an at least partly aromatic, unfused 1-benzothiophene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38836",
    "1-benzothiophenes",
    exact=True,
    scope="contains",
    within="benzothiophenes",
    screen="[#16]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "1-benzothiophene").partly_aromatic().unfused().decide()
