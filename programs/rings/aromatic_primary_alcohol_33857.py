"""A compound with a hydroxymethyl group on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33857",
    "aromatic primary alcohol",
    exact=True,
    scope="contains",
    within="aromatic alcohol",
    screen="[OX2H1][CX4H2]c",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroxymethyl group| on an aromatic ring", "[OX2H1][CX4H2]c")
