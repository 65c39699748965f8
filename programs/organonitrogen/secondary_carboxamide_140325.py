"""Has an N-monosubstituted carboxamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:140325", "secondary carboxamide", exact=True, scope="contains", within="carboxamide"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "N-monosubstituted carboxamide group",
        f"[CX3;!$([#6]([!#6;!#1])([!#6;!#1])=O)](=O)[#7X3H1]{ORGANYL}",
    )
