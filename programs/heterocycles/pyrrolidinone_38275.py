"""A compound with a pyrrolidine ring that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38275",
    "pyrrolidinone",
    exact=True,
    scope="contains",
    within="pyrrolidines",
    screen="N1CCCC1.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrrolidine", "N1CCCC1", drawn=True)
        .bearing("oxo group", "[OX1;$(O=*)]", on="[#6]")
        .decide()
    )
