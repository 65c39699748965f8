"""Has a ketone group in a ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:3992", "cyclic ketone", exact=True, scope="contains", within="ketone", screen="O=[#6;R]"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ketone group| in a ring", "[#6X3;R](=O)(@[#6])@[#6]")
