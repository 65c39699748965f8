"""A compound with an ether oxygen on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35618",
    "aromatic ether",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="cO[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ether oxygen| on an aromatic ring", "[OX2](c)[#6;!$([#6]=[O,S,N])]"
    )
