"""A compound with an unsaturated pteridine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:26373",
    "pteridines",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]2~[#7]~[#6]~[#6]~[#7]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "pteridine").unsaturated().decide()
