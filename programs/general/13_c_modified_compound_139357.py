"""Contains carbon-13."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.isotopes import nuclide_verdict


@program(
    "CHEBI:139357",
    "(13)C-modified compound",
    exact=True,
    scope="contains",
    within="isotopically modified compound",
)
def classify(molecule: Molecule) -> Verdict:
    return nuclide_verdict(molecule, "C", 13)
