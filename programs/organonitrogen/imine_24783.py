"""Has an imine group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:24783",
    "imine",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
    screen="[NX2+0]=[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "imine group", "[NX2+0;!$(N[#7,#8])]=[#6X3;!$([#6]-[!#6;!#1]);!$(c:[!c])]"
    )
