"""A phosphatidylserine whose chains have in all 40 carbons and five C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:136268",
    "phosphatidylserine 40:5",
    exact=True,
    scope="is",
    within="3-sn-phosphatidyl-L-serine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "40:5")
