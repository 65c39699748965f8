"""Has an iron atom that is bonded to ligands."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import coordination_verdict


@program(
    "CHEBI:33892",
    "iron coordination entity",
    exact=False,
    scope="contains",
    within="iron molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return coordination_verdict(molecule, ["Fe"], "iron")
