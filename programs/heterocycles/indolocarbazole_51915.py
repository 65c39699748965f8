"""A compound with an at least partly aromatic indolocarbazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51915",
    "indolocarbazole",
    exact=True,
    scope="contains",
    within="organic heteropolycyclic compound",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~1~[#7]~[#6]1~[#6]~2~[#6]~[#6]~[#6]2~[#6]~1~[#7]~[#6]1~[#6]~[#6]~[#6]~[#6]~[#6]~2~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indolocarbazole", "C1CCCC2C1NC1C2CCC2C1NC1CCCCC21")
        .partly_aromatic()
        .decide()
    )
