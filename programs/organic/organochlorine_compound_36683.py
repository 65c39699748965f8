"""Has a carbon-chlorine bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:36683",
    "organochlorine compound",
    exact=True,
    scope="contains",
    within=("chlorine molecular entity", "organohalogen compound"),
    screen="[#17]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Cl"], "chlorine")
