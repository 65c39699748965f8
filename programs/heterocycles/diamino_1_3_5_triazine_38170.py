"""A compound with an unfused, aromatic 1,3,5-triazine ring that has two amino groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38170",
    "diamino-1,3,5-triazine",
    exact=True,
    scope="contains",
    within="1,3,5-triazines",
    screen="[#7]1~[#6]~[#7]~[#6]~[#7]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "1,3,5-triazine")
        .unfused()
        .aromatic()
        .bearing("amino group", "[NX3+0]", on="[#6]", count=2)
        .decide()
    )
