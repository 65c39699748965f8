"""A compound of a halogen with other elements."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import HALOGENS, element_verdict


@program(
    "CHEBI:37578",
    "halide",
    exact=True,
    scope="contains",
    within=("halogen molecular entity", "heteroatomic molecular entity"),
    screen="[#9,#17,#35,#53,#85,#117]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, HALOGENS, "halogen")
