"""A compound with an unsaturated, unfused indole skeleton that has a bromo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:52514",
    "bromoindole",
    exact=True,
    scope="contains",
    within="haloindole",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2.Br",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole").unsaturated().unfused().bearing("bromo group", "Br").decide()
    )
