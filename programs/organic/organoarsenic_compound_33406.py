"""Has a carbon-arsenic bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:33406",
    "organoarsenic compound",
    exact=True,
    scope="contains",
    within=("arsenic molecular entity", "organometalloidal compound"),
    screen="[#33]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["As"], "arsenic")
