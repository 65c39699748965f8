"""A compound with an unfused, unsaturated pyridazine ring that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26414",
    "pyridazinone",
    exact=True,
    scope="contains",
    within="pyridazines",
    screen="[#7]1~[#7]~[#6]~[#6]~[#6]~[#6]~1.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridazine")
        .unfused()
        .unsaturated()
        .bearing("oxo group", "[OX1;$(O=*)]")
        .decide()
    )
