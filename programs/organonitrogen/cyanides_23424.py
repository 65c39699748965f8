"""Has a cyano group on carbon, hydrogen or a metal."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23424",
    "cyanides",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
    screen="N#C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "cyano group| on carbon, hydrogen or a metal",
        "[NX1]#[C;!$(C-[#7,#8,#9,#15,#16,#17,#34,#35,#52,#53])]",
    )
