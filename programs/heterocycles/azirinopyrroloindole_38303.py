"""A compound with an unfused azirinopyrroloindole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38303",
    "azirinopyrroloindole",
    exact=True,
    scope="contains",
    within=("organic heterotetracyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~1~[#6]~[#6]1~[#6]3~[#7]~[#6]~3~[#6]~[#7]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "azirinopyrroloindole", "C1CCCC2C1CC1C3NC3CN12").unfused().decide()
