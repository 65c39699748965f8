"""A compound with an unfused, saturated dithiolane ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:39192",
    "dithiolanes",
    exact=True,
    scope="contains",
    within=("organosulfur heterocyclic compound", "organic heteromonocyclic compound"),
    screen=("[#16]1~[#6]~[#16]~[#6]~[#6]~1", "[#16]1~[#16]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return any_ring(molecule, "dithiolane", 5, "S S").unfused().saturated().decide()
