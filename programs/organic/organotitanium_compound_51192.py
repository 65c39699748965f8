"""Has a carbon-titanium bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:51192",
    "organotitanium compound",
    exact=True,
    scope="contains",
    within=("titanium molecular entity", "organometallic compound"),
    screen="[#22]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Ti"], "titanium")
