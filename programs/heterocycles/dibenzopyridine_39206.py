"""A compound with an at least partly aromatic dibenzopyridine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:39206",
    "dibenzopyridine",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=(
        "[#6]1~[#6]~[#6]~[#6]~[#6]2~[#7]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
        "[#6]1~[#6]~[#6]~[#6]~[#6]2~[#7]~[#6]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "dibenzopyridine", "acridine", "C1CCCC2NCC3CCCCC3C12")
        .partly_aromatic()
        .decide()
    )
