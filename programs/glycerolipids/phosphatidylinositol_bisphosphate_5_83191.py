"""A phosphatidylinositol with two further phosphates on inositol, with a charge of 5-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import phosphoinositide_with


@program(
    "CHEBI:83191",
    "phosphatidylinositol bisphosphate(5-)",
    exact=True,
    scope="is",
    within="glycerolipid",
    screen="POC1C(O)C(O)C(O)C(O)C1O",
)
def classify(molecule: Molecule) -> Verdict:
    return phosphoinositide_with(molecule, "acyl", 2, charge=-5)
