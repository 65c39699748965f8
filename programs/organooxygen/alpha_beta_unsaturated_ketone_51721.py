"""Has a ketone group conjugated with a double or triple bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51721",
    "alpha,beta-unsaturated ketone",
    exact=True,
    scope="contains",
    within="ketone",
    screen=("[#6](=O)([#6])C=,#C", "c(=O)(c):[cx2]:[cx2]"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "ketone group| conjugated with a double or triple bond",
        "[#6X3](=O)([#6])C=,#C",
        "c(=O)(c):[cx2]:[cx2]",
    )
