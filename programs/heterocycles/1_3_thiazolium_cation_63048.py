"""A cation with an unfused 1,3-thiazolium ring."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:63048",
    "1,3-thiazolium cation",
    exact=True,
    scope="is",
    within="1,3-thiazoles",
    screen="s1c[n+]cc1",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge <= 0:
        return no("has no net positive charge")
    return ring(molecule, "1,3-thiazolium", "s1c[n+]cc1", drawn=True).unfused().decide()
