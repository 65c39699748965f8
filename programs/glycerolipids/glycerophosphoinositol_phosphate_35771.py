"""A glycerophosphoinositol with further phosphates on inositol, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import phosphoinositide_with


@program(
    "CHEBI:35771",
    "glycerophosphoinositol phosphate",
    exact=True,
    scope="is",
    within="glycerophosphoinositol",
)
def classify(molecule: Molecule) -> Verdict:
    return phosphoinositide_with(molecule, "any", charge=0)
