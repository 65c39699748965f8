"""Has a ketone group conjugated with a C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51689",
    "enone",
    exact=True,
    scope="contains",
    within=("alpha,beta-unsaturated ketone", "olefinic compound"),
    screen="[#6](=O)([#6])C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ketone group| conjugated with a C=C bond", "[#6X3](=O)([#6])C=C"
    )
