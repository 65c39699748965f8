"""Has a nitrogen atom with two acyl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33257",
    "secondary amide",
    exact=True,
    scope="contains",
    within="amide",
    screen="[#7X3]([#6,#15,#16]=O)[#6,#15,#16]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "nitrogen atom| with two acyl groups", "[#7X3]([#6,#15,#16]=O)[#6,#15,#16]=O"
    )
