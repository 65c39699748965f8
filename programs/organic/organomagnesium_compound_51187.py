"""Has a carbon-magnesium bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:51187",
    "organomagnesium compound",
    exact=True,
    scope="contains",
    within=("magnesium molecular entity", "organometallic compound"),
    screen="[#12]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Mg"], "magnesium")
