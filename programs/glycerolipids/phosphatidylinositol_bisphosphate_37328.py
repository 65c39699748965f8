"""A phosphatidylinositol with two further phosphates on inositol, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import phosphoinositide_with


@program(
    "CHEBI:37328",
    "phosphatidylinositol bisphosphate",
    exact=True,
    scope="is",
    within="phosphatidylinositol phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return phosphoinositide_with(molecule, "acyl", 2, charge=0)
