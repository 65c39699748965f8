"""Has a pair of adjacent ketone groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51869",
    "alpha-diketone",
    exact=True,
    scope="is",
    within="diketone",
    screen="[#6](=O)([#6])[#6](=O)[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "pair| of adjacent ketone groups", "[#6X3](=O)([#6])[#6X3](=O)[#6]"
    )
