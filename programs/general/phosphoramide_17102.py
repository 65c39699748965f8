"""Has a phosphoramide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:17102",
    "phosphoramide",
    exact=True,
    scope="contains",
    within="primary amide",
    screen="[PX4](=[O,S])([#7])([!#6;!#1])[!#6;!#1]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "phosphoramide group", "[PX4](=[O,S])([#7])([!#6;!#1])[!#6;!#1]")
