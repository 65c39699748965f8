"""Has an ionised phosphate diester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:58944",
    "dialkyl phosphate anion",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
    screen="[PX4](=O)([O-])(O[CX4])O[CX4]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ionised phosphate diester group", "[PX4](=O)([O-])(O[CX4])O[CX4]"
    )
