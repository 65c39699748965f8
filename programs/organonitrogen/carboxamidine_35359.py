"""Has a carboxamidine group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35359",
    "carboxamidine",
    exact=True,
    scope="contains",
    within=("amidine", "organonitrogen compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "carboxamidine group", "[C;!$(C([!#6;!#1])([!#6;!#1])=N)](=[NX2])[#7X3]"
    )
