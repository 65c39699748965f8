"""Has a carbon-bismuth bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:37200",
    "organobismuth compound",
    exact=True,
    scope="contains",
    within="bismuth molecular entity",
    screen="[#83]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Bi"], "bismuth")
