"""Has an imidothioate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:83991",
    "imidothioate",
    exact=True,
    scope="contains",
    within=("organic sulfide", "organonitrogen compound"),
    screen="[C](=[NX2])S[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "imidothioate group", f"[C;!$(C-[#7,#8]);!$(C(S)S)](=[NX2])S{ORGANYL}"
    )
