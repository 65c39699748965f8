"""Has a carbon-iron bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:51185",
    "organoiron compound",
    exact=True,
    scope="contains",
    within=("iron molecular entity", "organometallic compound"),
    screen="[#26]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Fe"], "iron")
