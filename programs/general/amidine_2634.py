"""Has an amidine group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:2634",
    "amidine",
    exact=True,
    scope="contains",
    within="nitrogen molecular entity",
    screen="[C,P,S](=[NX2])[#7X3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "amidine group", "[C,P,S;!$(C[#8,#16])](=[NX2])[#7X3]")
