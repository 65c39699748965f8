"""Has a hydroperoxy group or chalcogen analogue on carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:37863",
    "chalcoperoxol",
    exact=True,
    scope="contains",
    within="organochalcogen compound",
    screen="[O,S,Se;X2H1][O,S,Se;X2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "hydroperoxy group| or chalcogen analogue on carbon",
        f"[O,S,Se;X2H1][O,S,Se;X2]{ORGANYL}",
    )
