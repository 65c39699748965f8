"""A phosphatidylserine whose chains have in all 37 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:137221",
    "phosphatidylserine 37:0",
    exact=True,
    scope="is",
    within="3-sn-phosphatidyl-L-serine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "37:0")
