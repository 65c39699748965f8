"""A compound with an ether oxygen in a ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:37407", "cyclic ether", exact=True, scope="contains", within="oxacycle")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ether oxygen| in a ring", "[OX2;R]([#6;!$([#6]=[O,S,N])])[#6;!$([#6]=[O,S,N])]"
    )
