"""A compound with an unfused piperidine ring that has a carboxamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:48592",
    "piperidinecarboxamide",
    exact=True,
    scope="contains",
    within="piperidines",
    screen="N1CCCCC1.[CX3](=O)[NX3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "piperidine", "N1CCCCC1", drawn=True)
        .unfused()
        .bearing("carboxamide group", "[CX3](=O)[NX3]")
        .decide()
    )
