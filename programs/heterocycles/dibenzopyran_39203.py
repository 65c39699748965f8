"""A compound with an at least partly aromatic dibenzopyran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:39203",
    "dibenzopyran",
    exact=True,
    scope="contains",
    within=("oxacycle", "organic heteropolycyclic compound"),
    screen=(
        "[#6]1~[#6]~[#6]~[#6]~[#6]2~[#8]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
        "[#6]1~[#6]~[#6]~[#6]~[#6]2~[#8]~[#6]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "dibenzopyran", "xanthene", "C1CCCC2OCC3CCCCC3C12")
        .partly_aromatic()
        .decide()
    )
