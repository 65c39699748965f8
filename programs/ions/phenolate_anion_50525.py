"""Has a deprotonated phenolic hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:50525",
    "phenolate anion",
    exact=True,
    scope="is",
    within="organic anion",
    screen="[O-]c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "deprotonated phenolic hydroxy group", "[O-]c1ccccc1")
