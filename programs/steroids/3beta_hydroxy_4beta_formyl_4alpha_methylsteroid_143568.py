"""A 3beta-hydroxy steroid with 4alpha-methyl and 4beta-formyl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing_all


@program(
    "CHEBI:143568",
    "3beta-hydroxy-4beta-formyl-4alpha-methylsteroid",
    exact=True,
    scope="contains",
    within="steroid aldehyde",
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing_all(
        molecule,
        ("hydroxy", HYDROXY, 3, "beta"),
        ("methyl", "[CH3]", 4, "alpha"),
        ("formyl", "[CH]=O", 4, "beta"),
    )
