"""A compound with an at least partly aromatic isoquinoline skeleton that has a hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24923",
    "isoquinolinol",
    exact=True,
    scope="contains",
    within="isoquinolines",
    screen="[#6]1~[#7]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "isoquinoline")
        .partly_aromatic()
        .bearing("hydroxy group", "[OX2H1]")
        .decide()
    )
