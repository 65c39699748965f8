"""Suggested by a urea between an aryl group and a 2-halobenzoyl group, as in diflubenzuron."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

UNIT = "C(=O)([NH]c)[NH]C(=O)c1c([F,Cl])cccc1"


@program(
    "CHEBI:38494",
    "benzoylurea insecticide",
    exact=False,
    scope="is",
    within=("N-acylurea", "phenylureas"),
    screen=UNIT,
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "N-aryl-N'-(2-halobenzoyl)urea unit", UNIT)
