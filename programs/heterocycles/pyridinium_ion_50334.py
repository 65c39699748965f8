"""Has a pyridinium ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:50334",
    "pyridinium ion",
    exact=True,
    scope="is",
    within="organic cation",
    screen="[n+]1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "pyridinium ring", "[n+;!$(n[O-])]1ccccc1")
