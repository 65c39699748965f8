"""A compound with a hydroxy group on a carbon next to an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33854",
    "aromatic alcohol",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="[OX2H1][CX4]c",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "hydroxy group| on a carbon next to an aromatic ring", "[OX2H1][CX4]c"
    )
