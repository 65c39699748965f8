"""A phosphatidylinositol with one further phosphate on inositol, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import phosphoinositide_with


@program(
    "CHEBI:26036",
    "phosphatidylinositol monophosphate",
    exact=True,
    scope="is",
    within="phosphatidylinositol phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return phosphoinositide_with(molecule, "acyl", 1, charge=0)
