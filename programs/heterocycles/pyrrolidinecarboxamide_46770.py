"""A compound with a pyrrolidine ring that has a carboxamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46770",
    "pyrrolidinecarboxamide",
    exact=True,
    scope="contains",
    screen="N1CCCC1.[CX3](=O)[NX3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrrolidine", "N1CCCC1", drawn=True)
        .bearing("carboxamide group", "[CX3](=O)[NX3]")
        .decide()
    )
