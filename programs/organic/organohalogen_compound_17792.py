"""Has a carbon-halogen bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import HALOGENS, carbon_bond_verdict


@program(
    "CHEBI:17792",
    "organohalogen compound",
    exact=True,
    scope="contains",
    within=("halide", "heteroorganic entity"),
    screen="[#9,#17,#35,#53,#85,#117]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, HALOGENS, "halogen")
