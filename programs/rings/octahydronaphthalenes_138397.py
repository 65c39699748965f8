"""A compound with an unfused naphthalene skeleton that has one double bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:138397",
    "octahydronaphthalenes",
    exact=True,
    scope="contains",
    within="carbobicyclic compound",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "naphthalene").unfused().double_bonds(1).decide()
