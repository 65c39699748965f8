"""A compound with an at least partly aromatic, unfused dibenzofuran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38922",
    "dibenzofurans",
    exact=True,
    scope="contains",
    within=("organic heterotricyclic compound", "oxacycle"),
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#8]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "dibenzofuran").partly_aromatic().unfused().decide()
