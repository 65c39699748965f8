"""Has a sulfo group on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33555",
    "arenesulfonic acid",
    exact=True,
    scope="contains",
    within="organosulfonic acid",
    screen="[SX4](=O)(=O)(c)[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfo group| on an aromatic ring", "[SX4](=O)(=O)(c)[OH]")
