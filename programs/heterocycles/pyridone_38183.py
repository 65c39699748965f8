"""A compound with an unfused, unsaturated pyridine ring that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38183",
    "pyridone",
    exact=True,
    scope="contains",
    within="pyridines",
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]~[#6]~1.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridine")
        .unfused()
        .unsaturated()
        .bearing("oxo group", "[OX1;$(O=*)]", on="[#6]")
        .decide()
    )
