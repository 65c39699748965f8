"""Has a quaternary ammonium group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35267",
    "quaternary ammonium ion",
    exact=True,
    scope="is",
    within=("cation", "nitrogen molecular entity"),
    screen="[NX4+]([#6,F])([#6,F])([#6,F])[#6,F]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "quaternary ammonium group", "[NX4+]([#6,F])([#6,F])([#6,F])[#6,F]"
    )
