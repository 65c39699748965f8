"""Has a carbon-germanium bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:37169",
    "organogermanium compound",
    exact=True,
    scope="contains",
    within="germanium molecular entity",
    screen="[#32]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Ge"], "germanium")
