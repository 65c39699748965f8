"""Has a phosphate group on an organic skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:25703",
    "organic phosphate",
    exact=True,
    scope="contains",
    within=("phosphate", "organophosphorus compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "phosphate group| on an organic skeleton",
        "[PX4](=[O,S])([O,S])([O,S,#7])[O,S,#7]~[#6]",
    )
