"""Has a carbon-tellurium bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:36652",
    "organotellurium compound",
    exact=True,
    scope="contains",
    within="tellurium molecular entity",
    screen="[#52]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Te"], "tellurium")
