"""Has a cobalt atom that is bonded to ligands."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import coordination_verdict


@program(
    "CHEBI:33890",
    "cobalt coordination entity",
    exact=False,
    scope="contains",
    within="cobalt molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return coordination_verdict(molecule, ["Co"], "cobalt")
