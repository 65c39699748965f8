"""A compound with an unfused, unsaturated phenazine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:39201",
    "phenazines",
    exact=True,
    scope="contains",
    within=("organic heterotricyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#7]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "phenazine").unsaturated().unfused().decide()
