"""A compound with a formyl group on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33855",
    "arenecarbaldehyde",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="[CX3H1](=[OX1])c",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "formyl group| on an aromatic ring", "[CX3H1](=[OX1])c")
