"""Has a phosphoethanolamine group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36711",
    "phosphoethanolamine",
    exact=True,
    scope="contains",
    within=("phosphoric ester", "organic phosphate"),
    screen="[N][CH2][CH2]O[PX4](=O)(O)O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "phosphoethanolamine group", "[N;!$([N+;H0])][CH2][CH2]O[PX4](=O)(O)O"
    )
