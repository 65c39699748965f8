"""Has a carbon-nitrogen bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:35352",
    "organonitrogen compound",
    exact=True,
    scope="contains",
    within=("nitrogen molecular entity", "heteroorganic entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["N"], "nitrogen")
