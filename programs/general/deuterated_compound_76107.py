"""Contains deuterium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.isotopes import nuclide_verdict


@program(
    "CHEBI:76107",
    "deuterated compound",
    exact=True,
    scope="contains",
    within="isotopically modified compound",
)
def classify(molecule: Molecule) -> Verdict:
    return nuclide_verdict(molecule, "H", 2)
