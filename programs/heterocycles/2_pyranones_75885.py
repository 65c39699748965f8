"""A compound with an unfused pyran ring, hydrogenated or not, with an oxo group at position 2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:75885",
    "2-pyranones",
    exact=True,
    scope="contains",
    within=("delta-lactone", "organic heteromonocyclic compound"),
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "pyran").unfused().bearing("oxo group", "[OX1;$(O=*)]", at=2).decide()
