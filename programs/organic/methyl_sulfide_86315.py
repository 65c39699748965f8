"""Has a methylsulfanyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:86315",
    "methyl sulfide",
    exact=True,
    scope="contains",
    within="organic sulfide",
    screen="[SX2]([CH3])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "methylsulfanyl group", "[SX2]([CH3])[#6;!$([#6]=[O,S]);!$(C#N)]"
    )
