"""A 3beta-hydroxy steroid with 4alpha-formyl and 4beta-methyl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing_all


@program(
    "CHEBI:145353",
    "3beta-hydroxy-4alpha-formyl-4beta-methylsteroid",
    exact=True,
    scope="contains",
    within="steroid aldehyde",
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing_all(
        molecule,
        ("hydroxy", HYDROXY, 3, "beta"),
        ("formyl", "[CH]=O", 4, "alpha"),
        ("methyl", "[CH3]", 4, "beta"),
    )
