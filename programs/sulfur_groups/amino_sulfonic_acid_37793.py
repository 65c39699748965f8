"""Has a sulfo group and an amino group on one carbon skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.groups.units import pair_verdict


@program(
    "CHEBI:37793",
    "amino sulfonic acid",
    exact=True,
    scope="contains",
    within=("organosulfonic acid", "organic amino compound"),
)
def classify(molecule: Molecule) -> Verdict:
    sulfo = "sulfo group", molecule.anchors("[SX4](=O)(=O)([#6])[OH]")
    return pair_verdict(molecule, sulfo, ("amino group", molecule.anchors(AMINO)))
