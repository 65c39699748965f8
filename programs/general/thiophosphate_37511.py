"""Has a thiophosphate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:37511",
    "thiophosphate",
    exact=True,
    scope="contains",
    within="phosphate",
    screen=("[PX4](=S)([O,S])([O,S])[O,S,#7]", "[PX4](=O)(S)([O,S])[O,S,#7]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "thiophosphate group",
        "[PX4](=S)([O,S])([O,S])[O,S,#7]",
        "[PX4](=O)(S)([O,S])[O,S,#7]",
    )
