"""Has the hydrazone of an aldehyde or ketone, with its C=N-N outside any ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:38532",
    "hydrazone",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
    screen="[#6]=[NX2;!R][#7X3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "hydrazone group", "[NX2;!R](=[#6;!$([#6]-,:[!#6;!#1])])[#7X3+0]"
    )
