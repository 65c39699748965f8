"""A compound with an at least partly aromatic, unfused benzotriazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:48912",
    "benzotriazoles",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#7]~[#7]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "benzotriazole", "N1NNC2CCCCC12").partly_aromatic().unfused().decide()
