"""A compound with an at least partly aromatic, unfused acridine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:22213",
    "acridines",
    exact=True,
    scope="contains",
    within="dibenzopyridine",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#7]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "acridine").partly_aromatic().unfused().decide()
