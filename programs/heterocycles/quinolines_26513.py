"""A compound with an at least partly aromatic, unfused quinoline skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.families import skeleton


@program(
    "CHEBI:26513",
    "quinolines",
    exact=True,
    scope="contains",
    within=("organonitrogen heterocyclic compound", "organic aromatic compound"),
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "quinoline").partly_aromatic().unfused().decide()
