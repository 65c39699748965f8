"""A compound with an indolizine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38485",
    "indolizines",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#6]1~[#6]~[#6]~[#7]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "indolizine").decide()
