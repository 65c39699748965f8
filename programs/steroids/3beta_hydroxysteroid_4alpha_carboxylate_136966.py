"""A 3beta-hydroxy steroid with a 4alpha-carboxylate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing_all


@program(
    "CHEBI:136966",
    "3beta-hydroxysteroid-4alpha-carboxylate",
    exact=True,
    scope="contains",
    within="hydroxy steroid",
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing_all(
        molecule, ("hydroxy", HYDROXY, 3, "beta"), ("carboxylate", "C(=O)[O-]", 4, "alpha")
    )
