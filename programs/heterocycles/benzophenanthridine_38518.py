"""A compound with an at least partly aromatic benzo[c]phenanthridine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38518",
    "benzophenanthridine",
    exact=True,
    scope="contains",
    within=("organic heteropolycyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~1~[#6]~[#6]~[#6]1~[#6]~2~[#7]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "benzo[c]phenanthridine", "C1CCCC2C1CCC1C2NCC2CCCCC12")
        .partly_aromatic()
        .decide()
    )
