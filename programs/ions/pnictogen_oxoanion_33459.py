"""Has an anionic oxygen on a pnictogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33459",
    "pnictogen oxoanion",
    exact=True,
    scope="is",
    within=("oxoanion", "pnictogen molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "anionic oxygen| on a pnictogen",
        "[OX1-][#15,#33,#51,#83]",
        "[OX1-][#7;!$([#7]~[#6])]",
    )
