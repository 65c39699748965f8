"""Contains dubnium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37223",
    "dubnium molecular entity",
    exact=True,
    scope="contains",
    within="vanadium group molecular entity",
    screen="[#105]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Db"], "dubnium")
