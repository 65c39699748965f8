"""A salt with a substituted ammonium as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import cation_verdict
from molkind.chem.groups.nitrogen import AMINO


@program(
    "CHEBI:46850", "organoammonium salt", exact=True, scope="assembly", within="ammonium compound"
)
def classify(molecule: Molecule) -> Verdict:
    return cation_verdict(molecule, "a substituted ammonium", "[NX4+][#6]", AMINO)
