"""Suggested by the sulfanilamide unit that the sulfa drugs share."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

SULFA = "[NH2]c1[cH][cH]c([cH][cH]1)S(=O)(=O)[NH][#6X3]"


@program(
    "CHEBI:87228",
    "sulfonamide antibiotic",
    exact=False,
    scope="contains",
    within="sulfonamide",
    screen=SULFA,
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "N-substituted sulfanilamide unit", SULFA)
