"""Has a carbon-boron bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:38278",
    "organoboron compound",
    exact=True,
    scope="contains",
    within=("boron molecular entity", "heteroorganic entity"),
    screen="[#5]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["B"], "boron")
