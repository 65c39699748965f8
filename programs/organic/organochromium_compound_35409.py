"""Has a carbon-chromium bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:35409",
    "organochromium compound",
    exact=True,
    scope="contains",
    within=(
        "chromium molecular entity",
        "organometallic compound",
        "heteroatomic molecular entity",
    ),
    screen="[#24]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Cr"], "chromium")
