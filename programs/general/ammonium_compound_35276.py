"""A salt with ammonium or a substituted ammonium as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import cation_verdict
from molkind.chem.groups.nitrogen import AMINO


@program(
    "CHEBI:35276",
    "ammonium compound",
    exact=True,
    scope="assembly",
    within=("salt", "nitrogen molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return cation_verdict(molecule, "ammonium or a substituted ammonium", "[NX4+]", AMINO, "[ND0]")
