"""Has a sulfate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:25704",
    "organic sulfate",
    exact=True,
    scope="contains",
    within="sulfates",
    screen=("[SX4](=O)(=O)([OX2])O[#6]", "[SX4](=O)(=O)([OX2])O[#7]~[#6]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "sulfate ester group",
        "[SX4](=O)(=O)([OX2])O[#6]",
        "[SX4](=O)(=O)([OX2])O[#7]~[#6]",
    )
