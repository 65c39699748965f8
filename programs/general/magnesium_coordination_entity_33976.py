"""Has a magnesium atom that is bonded to ligands."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import coordination_verdict


@program(
    "CHEBI:33976",
    "magnesium coordination entity",
    exact=False,
    scope="contains",
    within="magnesium molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return coordination_verdict(molecule, ["Mg"], "magnesium")
