"""A salt with a quaternary ammonium as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import cation_verdict
from molkind.chem.groups.nitrogen import QUATERNARY_AMMONIUM


@program(
    "CHEBI:35273",
    "quaternary ammonium salt",
    exact=True,
    scope="assembly",
    within=("organoammonium salt", "quaternary nitrogen compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return cation_verdict(molecule, "a quaternary ammonium", QUATERNARY_AMMONIUM)
