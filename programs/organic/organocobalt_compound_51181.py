"""Has a carbon-cobalt bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:51181",
    "organocobalt compound",
    exact=True,
    scope="contains",
    within=("cobalt molecular entity", "organometallic compound"),
    screen="[#27]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Co"], "cobalt")
