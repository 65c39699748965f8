"""A compound with an at least partly aromatic, unfused benzisoxazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51549",
    "benzisoxazole",
    exact=True,
    scope="contains",
    within="benzoxazole",
    screen=(
        "[#8]1~[#7]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
        "[#7]1~[#8]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "benzisoxazole", "O1NCC2CCCCC12", "N1OCC2CCCCC12")
        .partly_aromatic()
        .unfused()
        .decide()
    )
