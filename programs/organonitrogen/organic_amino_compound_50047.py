"""Has an amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import AMINO


@program(
    "CHEBI:50047",
    "organic amino compound",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "amino group", AMINO, "[NH2]-[C;R](=N)[O,S]")
