"""A compound with a carboxamide group on an arene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22645",
    "arenecarboxamide",
    exact=True,
    scope="contains",
    within="aromatic amide",
    screen="O=C([#7])c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "carboxamide group| on an arene ring",
        "[CX3;!r3;!r4;!r5;!r6;!r7](=O)([#7X3])c1ccccc1",
    )
