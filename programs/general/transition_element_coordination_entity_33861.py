"""Has a transition element atom that is bonded to ligands."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import TRANSITION_ELEMENTS
from molkind.chem.composition.inorganic import coordination_verdict


@program(
    "CHEBI:33861",
    "transition element coordination entity",
    exact=False,
    scope="contains",
    within="transition element molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return coordination_verdict(molecule, TRANSITION_ELEMENTS, "transition element")
