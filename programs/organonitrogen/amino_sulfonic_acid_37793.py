"""Has a sulfo group and an amino group in one molecule."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.nitrogen import AMINO


@program(
    "CHEBI:37793",
    "amino sulfonic acid",
    exact=True,
    scope="contains",
    within=("organosulfonic acid", "organic amino compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for match in molecule.matches("[SX4](=O)(=O)([#6])[OX2H1]"):
        if amino := molecule.reach(match[0]) & molecule.anchors(AMINO):
            return yes("has a sulfo group and an amino group", {*match, *amino})
    return no("has its sulfo and amino groups in different components")
