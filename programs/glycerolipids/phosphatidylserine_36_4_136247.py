"""A phosphatidylserine whose chains have in all 36 carbons and four C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:136247",
    "phosphatidylserine 36:4",
    exact=True,
    scope="is",
    within="3-sn-phosphatidyl-L-serine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "36:4")
