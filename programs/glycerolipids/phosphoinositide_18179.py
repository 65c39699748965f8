"""A phosphatidylinositol with further phosphates on inositol, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import phosphoinositide_with


@program(
    "CHEBI:18179",
    "phosphoinositide",
    exact=True,
    scope="is",
    within="phosphatidylinositol",
)
def classify(molecule: Molecule) -> Verdict:
    return phosphoinositide_with(molecule, "acyl", charge=0)
