"""Has a carbon-oxygen bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:36963",
    "organooxygen compound",
    exact=True,
    scope="contains",
    within=("oxygen molecular entity", "organochalcogen compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["O"], "oxygen")
