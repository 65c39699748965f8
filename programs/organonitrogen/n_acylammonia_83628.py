"""Has an unsubstituted carboxamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:83628",
    "N-acylammonia",
    exact=True,
    scope="contains",
    within="carboxamide",
    screen="[#6](=O)[NH2]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "unsubstituted carboxamide group",
        "[#6X3;!$([#6]([!#6;!#1])([!#6;!#1])=O)](=O)[NH2]",
    )
