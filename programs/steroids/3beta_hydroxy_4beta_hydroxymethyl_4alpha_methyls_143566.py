"""A 3beta-hydroxy steroid with 4alpha-methyl and 4beta-hydroxymethyl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing_all


@program(
    "CHEBI:143566",
    "3beta-hydroxy-4beta-hydroxymethyl-4alpha-methylsteroid",
    exact=True,
    scope="contains",
    within="hydroxy steroid",
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing_all(
        molecule,
        ("hydroxy", HYDROXY, 3, "beta"),
        ("methyl", "[CH3]", 4, "alpha"),
        ("hydroxymethyl", "[CH2][OH]", 4, "beta"),
    )
