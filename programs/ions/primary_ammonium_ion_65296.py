"""A cation with a protonated primary amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:65296",
    "primary ammonium ion",
    exact=True,
    scope="is",
    within="organic cation",
    screen="[NX4+;H3][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "protonated primary amino group", "[NX4+;H3;!$(N[!#6]);!$(NC=[O,S,N])][#6]"
    )
