"""Has a carbon-iodine bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:37142",
    "organoiodine compound",
    exact=True,
    scope="contains",
    within=("iodine molecular entity", "organohalogen compound"),
    screen="[#53]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["I"], "iodine")
