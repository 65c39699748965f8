"""A compound with an unfused adamantane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51339",
    "adamantanes",
    exact=True,
    scope="contains",
    within="carbopolycyclic compound",
    screen="[#6]1~[#6]2~[#6]~[#6]3~[#6]~[#6]~1~[#6]~[#6](~[#6]~2)~[#6]~3",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "adamantane", "C1C2CC3CC1CC(C2)C3").unfused().decide()
