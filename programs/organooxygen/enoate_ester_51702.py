"""Has an ester group conjugated with a C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:51702",
    "enoate ester",
    exact=True,
    scope="contains",
    within=("alpha,beta-unsaturated carboxylic ester", "olefinic compound"),
    screen="C(=O)(O[#6])C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ester group| conjugated with a C=C bond", f"C(=O)(O{ORGANYL})C=C"
    )
