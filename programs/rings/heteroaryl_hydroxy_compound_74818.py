"""A compound with a hydroxy group on a heteroarene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:74818",
    "heteroaryl hydroxy compound",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="[OH]a",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "hydroxy group| on a heteroarene ring",
        "[OX2H1][a;!$(c1ccccc1);$([!c]),$(a:[!c]),$(a:a:[!c]),$(a:a:a:[!c])]",
    )
