"""Has a nitroso group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35800",
    "nitroso compound",
    exact=True,
    scope="contains",
    within="nitrogen molecular entity",
    screen="[NX2+0;D2]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "nitroso group", "[NX2+0;D2;!$(N-[OD1])]=[OX1]")
