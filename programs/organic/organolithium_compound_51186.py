"""Has a carbon-lithium bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:51186",
    "organolithium compound",
    exact=True,
    scope="contains",
    within=("lithium molecular entity", "organometallic compound", "heteroatomic molecular entity"),
    screen="[#3]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Li"], "lithium")
