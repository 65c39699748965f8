"""A compound with an at least partly aromatic phenoxazine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:25970",
    "phenoxazine",
    exact=True,
    scope="contains",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#8]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "phenoxazine").partly_aromatic().decide()
