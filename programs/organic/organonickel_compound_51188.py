"""Has a carbon-nickel bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:51188",
    "organonickel compound",
    exact=True,
    scope="contains",
    within=("nickel molecular entity", "organometallic compound"),
    screen="[#28]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Ni"], "nickel")
