"""A compound with an epoxide ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:32955",
    "epoxide",
    exact=True,
    scope="contains",
    within="cyclic ether",
    screen="[OX2]1[#6][#6]1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "epoxide ring", "[OX2]1[#6][#6]1")
