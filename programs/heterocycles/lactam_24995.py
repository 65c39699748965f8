"""A compound with a lactam group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:24995",
    "lactam",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="O=[#6]@[#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "lactam group", "[#6X3;$(*@[#6])](=[OX1])@[#7X3;!$([N+]=*)]")
