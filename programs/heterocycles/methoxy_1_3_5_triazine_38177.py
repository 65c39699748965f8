"""A compound with an unfused, unsaturated 1,3,5-triazine ring that has a methoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38177",
    "methoxy-1,3,5-triazine",
    exact=True,
    scope="contains",
    within=("1,3,5-triazines", "aromatic ether"),
    screen="[#7]1~[#6]~[#7]~[#6]~[#7]~[#6]~1.[OX2][CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "1,3,5-triazine")
        .unfused()
        .unsaturated()
        .bearing("methoxy group", "[OX2][CH3]")
        .decide()
    )
