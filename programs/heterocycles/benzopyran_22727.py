"""A compound with a benzopyran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:22727",
    "benzopyran",
    exact=True,
    scope="contains",
    within=("oxacycle", "organic heteropolycyclic compound"),
    screen=(
        "[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
        "[#6]1~[#8]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "benzopyran", "chromene", "isochromene").decide()
