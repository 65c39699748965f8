"""Has a carbon-tin bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:25717",
    "organotin compound",
    exact=True,
    scope="contains",
    within=("tin molecular entity", "organometallic compound"),
    screen="[#50]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Sn"], "tin")
