"""Has a carbon-fluorine bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:37143",
    "organofluorine compound",
    exact=True,
    scope="contains",
    within=("fluorine molecular entity", "organohalogen compound"),
    screen="[#9]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["F"], "fluorine")
