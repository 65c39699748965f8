"""Has a carbon-lead bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:33586",
    "organolead compound",
    exact=True,
    scope="contains",
    within=("lead molecular entity", "organometallic compound"),
    screen="[#82]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Pb"], "lead")
