"""An atom of polonium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33313",
    "polonium atom",
    exact=True,
    scope="is",
    within=("chalcogen", "metal atom"),
    screen="[#84]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Po"], "polonium")
