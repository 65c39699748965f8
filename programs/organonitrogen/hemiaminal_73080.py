"""Has a carbon atom with a hydroxy group and an amino group; an amide nitrogen does not count."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:73080",
    "hemiaminal",
    exact=True,
    scope="contains",
    within=("organic hydroxy compound", "organic amino compound"),
    screen="[CX4]([OX2H1])[#7X3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "carbon atom| with a hydroxy group and an amino group",
        "[CX4]([OX2H1])[#7X3;!$([#7][#6]=[O,S])]",
    )
