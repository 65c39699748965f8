"""Has a ketimine group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:33272", "ketimine", exact=True, scope="contains", within="imine")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ketimine group", "[NX2+0;!$(N[#7,#8])]=[#6]([#6])[#6]")
