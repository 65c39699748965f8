"""Has a nickel atom that is bonded to ligands."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import coordination_verdict


@program(
    "CHEBI:35438",
    "nickel coordination entity",
    exact=False,
    scope="contains",
    within="nickel molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return coordination_verdict(molecule, ["Ni"], "nickel")
