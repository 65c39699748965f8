"""Has a sulfide linkage on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35683",
    "aryl sulfide",
    exact=True,
    scope="contains",
    within="organic sulfide",
    screen="[SX2](c)[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "sulfide linkage| on an aromatic ring", "[SX2](c)[#6;!$([#6]=[O,S]);!$(C#N)]"
    )
