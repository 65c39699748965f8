"""A compound with a benzopyrrole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:22728",
    "benzopyrrole",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=(
        "[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
        "[#6]1~[#7]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "benzopyrrole", "indole", "isoindole").decide()
