"""Has exactly one azo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import count_verdict


@program(
    "CHEBI:48959",
    "monoazo compound",
    exact=True,
    scope="contains",
    within="azo compound",
    screen="[NX2]=[NX2]",
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 1, "azo group", "[NX2]=[NX2]")
