"""Has an N,N-disubstituted carboxamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict

GROUP = f"[#6X3;!$([#6]([!#6;!#1])([!#6;!#1])=O)](=O)[#7X3]({ORGANYL}){ORGANYL}"


@program(
    "CHEBI:140326",
    "tertiary carboxamide",
    exact=True,
    scope="contains",
    within="carboxamide",
    screen="[#6](=O)[#7X3]([#6])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "N,N-disubstituted carboxamide group", GROUP)
