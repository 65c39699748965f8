"""Has a thio ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:26959",
    "thiocarboxylic ester",
    exact=True,
    scope="contains",
    within="organosulfur compound",
    screen=("C(=[OX1,SX1])[SX2][#6]", "C(=S)[OX2][#6]", "c(=O)(c)sc"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "thio ester group",
        f"[CX3](=[OX1,SX1])[SX2]{ORGANYL}",
        f"[CX3](=[SX1])[OX2]{ORGANYL}",
        f"c(=O)(c)s{ORGANYL}",
    )
