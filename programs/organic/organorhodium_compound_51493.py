"""Has a carbon-rhodium bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:51493",
    "organorhodium compound",
    exact=True,
    scope="contains",
    within=("rhodium molecular entity", "organometallic compound"),
    screen="[#45]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Rh"], "rhodium")
