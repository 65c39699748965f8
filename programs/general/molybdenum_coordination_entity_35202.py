"""Has a molybdenum atom that is bonded to ligands."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import coordination_verdict


@program(
    "CHEBI:35202",
    "molybdenum coordination entity",
    exact=False,
    scope="contains",
    within="molybdenum molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return coordination_verdict(molecule, ["Mo"], "molybdenum")
