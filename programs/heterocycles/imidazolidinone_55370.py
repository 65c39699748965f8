"""A compound with an unfused, saturated imidazolidine ring that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:55370",
    "imidazolidinone",
    exact=True,
    scope="contains",
    within="imidazolidines",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "imidazolidine", "N1CNCC1")
        .unfused()
        .saturated()
        .bearing("oxo group", "[OX1;$(O=*)]")
        .decide()
    )
