"""A compound with an unfused, unsaturated 1,3,5-triazine ring that has a chloro group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38168",
    "chloro-1,3,5-triazine",
    exact=True,
    scope="contains",
    within=("1,3,5-triazines", "organochlorine compound"),
    screen="[#7]1~[#6]~[#7]~[#6]~[#7]~[#6]~1.Cl",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "1,3,5-triazine")
        .unfused()
        .unsaturated()
        .bearing("chloro group", "Cl")
        .decide()
    )
