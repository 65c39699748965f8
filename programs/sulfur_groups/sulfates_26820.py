"""A salt, ester or anion of sulfuric acid. The free acid is none of these."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict

SULFATE = "[SX4](=O)(=O)(O)O"


@program(
    "CHEBI:26820",
    "sulfates",
    exact=True,
    scope="contains",
    within="sulfuric acid derivative",
    screen=SULFATE,
)
def classify(molecule: Molecule) -> Verdict:
    if len(molecule.atoms) == 5 and molecule.has("S([OH])[OH]"):
        return no("is sulfuric acid itself, not a salt or an ester", molecule.atoms)
    return group_verdict(molecule, "sulfate group", SULFATE)
