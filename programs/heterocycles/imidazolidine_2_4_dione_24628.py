"""A compound with an unfused, saturated imidazolidine ring that has an oxo group at each of
positions 2 and 4.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:24628",
    "imidazolidine-2,4-dione",
    exact=True,
    scope="contains",
    within="imidazolidinone",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "imidazolidine", "N1CNCC1")
        .unfused()
        .saturated()
        .bearing("oxo group", "[OX1;$(O=*)]", at=(2, 4))
        .decide()
    )
