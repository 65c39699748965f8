"""Has a guanidine group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:24436",
    "guanidines",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
    screen="C(=[NX2])([NX3])[NX3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "guanidine group", "[CX3](=[NX2])([NX3])[NX3]")
