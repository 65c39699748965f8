"""A phosphatidylinositol with three further phosphates on inositol, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import phosphoinositide_with


@program(
    "CHEBI:60169",
    "phosphatidylinositol trisphosphate",
    exact=True,
    scope="is",
    within="phosphatidylinositol phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return phosphoinositide_with(molecule, "acyl", 3, charge=0)
