"""Has a carboxy group and a sulfur group on one carbon skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.units import pair_verdict


@program(
    "CHEBI:33576",
    "sulfur-containing carboxylic acid",
    exact=True,
    scope="contains",
    within=("carboxylic acid", "sulfur molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    acids = "carboxy group", molecule.anchors("C(=O)([OH])[#6]")
    # A sulfo group on oxygen or nitrogen stands on the skeleton that bears that atom.
    return pair_verdict(molecule, acids, ("sulfur group", molecule.anchors("[#16]", "[O,N][#16]")))
