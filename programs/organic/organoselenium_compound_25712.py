"""Has a carbon-selenium bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:25712",
    "organoselenium compound",
    exact=True,
    scope="contains",
    within=("selenium molecular entity", "organochalcogen compound"),
    screen="[#34]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Se"], "selenium")
