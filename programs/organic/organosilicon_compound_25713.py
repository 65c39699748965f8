"""Has a carbon-silicon bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:25713",
    "organosilicon compound",
    exact=True,
    scope="contains",
    within=("silicon molecular entity", "organic molecular entity"),
    screen="[#14]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Si"], "silicon")
