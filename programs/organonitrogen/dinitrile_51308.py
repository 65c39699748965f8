"""Has exactly two nitrile groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import count_verdict
from molkind.chem.groups.nitrogen import NITRILE


@program(
    "CHEBI:51308",
    "dinitrile",
    exact=True,
    scope="is",
    within=("nitrile", "molecule"),
    screen="N#C[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "nitrile group", NITRILE)
