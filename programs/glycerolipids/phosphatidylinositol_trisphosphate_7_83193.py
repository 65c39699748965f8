"""A phosphatidylinositol with three further phosphates on inositol, with a charge of 7-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import phosphoinositide_with


@program(
    "CHEBI:83193",
    "phosphatidylinositol trisphosphate(7-)",
    exact=True,
    scope="is",
    within="glycerolipid",
    screen="POC1C(O)C(O)C(O)C(O)C1O",
)
def classify(molecule: Molecule) -> Verdict:
    return phosphoinositide_with(molecule, "acyl", 3, charge=-7)
