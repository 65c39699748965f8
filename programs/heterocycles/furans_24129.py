"""A compound with an unfused, unsaturated furan ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:24129",
    "furans",
    exact=True,
    scope="contains",
    within=("organic heteromonocyclic compound", "oxacycle"),
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "furan").unfused().unsaturated().decide()
