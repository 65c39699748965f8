"""A compound with an at least partly aromatic chromene skeleton that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.families import skeleton


@program(
    "CHEBI:38445",
    "chromenone",
    exact=True,
    scope="contains",
    within="1-benzopyran",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "chromene")
        .partly_aromatic()
        .bearing("oxo group", "[OX1;$(O=*)]")
        .decide()
    )
