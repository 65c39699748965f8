"""Has an ortho ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:71989",
    "ortho ester",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="[CX4](O[#6])(O[#6])O[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ortho ester group", "[CX4;!$(C(O)(O)(O)O)](O[#6])(O[#6])O[#6]")
