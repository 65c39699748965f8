"""Has an isocyano group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35353",
    "isocyanide",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
    screen="[CX1-]#[NX2+]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "isocyano group", "[CX1-]#[NX2+;!$(N[!#6;!#1])]")
