"""Has an N-monosubstituted carboxamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups import ORGANYL, group_verdict


@program(
    "CHEBI:140325",
    "secondary carboxamide",
    exact=True,
    scope="contains",
    within="carboxamide",
    screen="[#6](=O)[#7X3H1][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "N-monosubstituted carboxamide group",
        f"[#6X3;!$([#6]([!#6;!#1])([!#6;!#1])=O)](=O)[#7X3H1]{ORGANYL}",
    )
