"""A phosphatidylinositol with one further phosphate on inositol, with a charge of 3-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import phosphoinositide_with


@program(
    "CHEBI:83189",
    "phosphatidylinositol monophosphate(3-)",
    exact=True,
    scope="is",
    within="glycerolipid",
    screen="POC1C(O)C(O)C(O)C(O)C1O",
)
def classify(molecule: Molecule) -> Verdict:
    return phosphoinositide_with(molecule, "acyl", 1, charge=-3)
