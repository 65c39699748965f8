"""Has an iminium group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35286",
    "iminium ion",
    exact=True,
    scope="is",
    within="organic cation",
    screen="[#7X3+]=[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "iminium group", "[#7X3+;!$([#7][O-])]=[#6]")
