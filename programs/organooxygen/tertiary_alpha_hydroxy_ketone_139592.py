"""Has a ketone group next to a tertiary alcohol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:139592",
    "tertiary alpha-hydroxy ketone",
    exact=True,
    scope="contains",
    within=("alpha-hydroxy ketone", "tertiary alcohol"),
    screen="[#6](=O)([#6])[CX4]([#6])([#6])[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "ketone group| next to a tertiary alcohol",
        "[#6X3](=O)([#6])[CX4]([#6])([#6])[OH]",
    )
