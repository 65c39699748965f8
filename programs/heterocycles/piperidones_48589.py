"""A compound with an unfused piperidine ring that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:48589",
    "piperidones",
    exact=True,
    scope="contains",
    within="piperidines",
    screen="N1CCCCC1.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "piperidine", "N1CCCCC1", drawn=True)
        .unfused()
        .bearing("oxo group", "[OX1;$(O=*)]", on="[#6]")
        .decide()
    )
