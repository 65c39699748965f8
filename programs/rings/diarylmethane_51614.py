"""A compound with a carbon that joins two aryl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51614",
    "diarylmethane",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="C(-!@c)-!@c",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon| that joins two aryl groups", "C(-!@c)-!@c")
