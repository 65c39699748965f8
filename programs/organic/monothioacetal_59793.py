"""Has a monothioacetal group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:59793", "monothioacetal", exact=True, scope="contains", within="thioacetal")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "monothioacetal group",
        "[CX4;!$(C([!#6;!#1])([!#6;!#1])[!#6;!#1])]([SX2][#6])[OX2][#6]",
    )
