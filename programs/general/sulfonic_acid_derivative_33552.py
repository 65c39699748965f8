"""Has a sulfonyl group of a sulfonic or sulfamic acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33552",
    "sulfonic acid derivative",
    exact=True,
    scope="contains",
    within="sulfur oxoacid derivative",
    screen="[SX4](=O)(=O)([#6,#7])[#7,#8,#16,F,Cl,Br]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "sulfonyl group| of a sulfonic or sulfamic acid",
        "[SX4](=O)(=O)([#6,#7])[#7,#8,#16,F,Cl,Br]",
    )
