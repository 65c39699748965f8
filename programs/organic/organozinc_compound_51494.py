"""Has a carbon-zinc bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:51494",
    "organozinc compound",
    exact=True,
    scope="contains",
    within=("zinc molecular entity", "organometallic compound"),
    screen="[#30]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Zn"], "zinc")
