"""Has a cinnamamide unit."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23247",
    "cinnamamides",
    exact=True,
    scope="contains",
    within="enamide",
    screen="C(=O)([#7])C=;!@Cc1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "cinnamamide unit", "C(=O)([#7])C=;!@Cc1ccccc1")
