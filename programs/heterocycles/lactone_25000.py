"""A compound with a lactone ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:25000", "lactone", exact=True, scope="contains", within="oxacycle", screen="O=[#6]@[#8]"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "lactone ring", "[#6X3;$(*[#6])](=[OX1])@[#8X2]@[#6;!$([#6]=[O,S])]"
    )
