"""Has an alkaline earth metal atom that is bonded to ligands."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import ALKALINE_EARTH_METALS
from molkind.chem.composition.inorganic import coordination_verdict


@program(
    "CHEBI:35217",
    "alkaline earth coordination entity",
    exact=False,
    scope="contains",
    within="alkaline earth molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return coordination_verdict(molecule, ALKALINE_EARTH_METALS, "alkaline earth metal")
