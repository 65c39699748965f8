"""Has a nitrogen-nitrogen single bond of a hydrazine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:24631",
    "hydrazines",
    exact=True,
    scope="contains",
    within="nitrogen molecular entity",
    screen="[#7X3]-[NX3,NX2]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "nitrogen-nitrogen single bond| of a hydrazine",
        "[#7X3;!$(N=O)]-[NX3,NX2;!$(N=[O,N])]",
    )
