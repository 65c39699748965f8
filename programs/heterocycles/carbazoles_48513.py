"""A compound with an at least partly aromatic, unfused carbazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:48513",
    "carbazoles",
    exact=True,
    scope="contains",
    within="dibenzopyrrole",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "carbazole").partly_aromatic().unfused().decide()
