"""Has an allene unit."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:37602",
    "allenes",
    exact=True,
    scope="contains",
    within="olefinic compound",
    screen="C(=C)=C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "allene unit", "C(=C)=C")
