"""Has a sulfate group, not ionised, on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:37919",
    "aryl sulfate",
    exact=True,
    scope="contains",
    within=("sulfuric ester", "organic sulfate"),
    screen="[SX4](=O)(=O)([OX2])Oc",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "sulfate group| on an aromatic ring", "[SX4](=O)(=O)([OX2])Oc")
