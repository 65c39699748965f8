"""Has a chromium atom that is bonded to ligands."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import coordination_verdict


@program(
    "CHEBI:35403",
    "chromium coordination entity",
    exact=False,
    scope="contains",
    within="chromium molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return coordination_verdict(molecule, ["Cr"], "chromium")
