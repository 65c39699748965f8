"""Has a dicarboximide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35356",
    "dicarboximide",
    exact=True,
    scope="contains",
    within="imide",
    screen="[#7X3]([#6]=O)[#6]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "dicarboximide group", "[#7X3]([#6;$([#6][#6]),H1]=O)[#6;$([#6][#6]),H1]=O"
    )
