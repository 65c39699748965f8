"""A phosphatidylserine whose chains have in all 38 carbons and three C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:136258",
    "phosphatidylserine 38:3",
    exact=True,
    scope="is",
    within="3-sn-phosphatidyl-L-serine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "38:3")
