"""Has a ketone group next to a secondary alcohol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:2468",
    "secondary alpha-hydroxy ketone",
    exact=True,
    scope="contains",
    within=("alpha-hydroxy ketone", "secondary alcohol"),
    screen="[#6](=O)([#6])[CX4H1]([#6])[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ketone group| next to a secondary alcohol", "[#6X3](=O)([#6])[CX4H1]([#6])[OH]"
    )
