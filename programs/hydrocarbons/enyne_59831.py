"""Has a double and a triple bond in one carbon skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import OLEFIN, carbon_framework


@program(
    "CHEBI:59831",
    "enyne",
    exact=True,
    scope="contains",
    within=("acetylenic compound", "olefinic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    double = molecule.find(OLEFIN)
    for triple in molecule.matches("C#C"):
        if near := carbon_framework(molecule, triple[0]) & double:
            return yes("has a double and a triple bond in one carbon skeleton", (*triple, *near))
    return no("has no double and triple bond in one carbon skeleton")
