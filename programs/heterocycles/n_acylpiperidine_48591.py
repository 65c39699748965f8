"""A compound with an unfused piperidine ring that has an N-acyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:48591",
    "N-acylpiperidine",
    exact=True,
    scope="contains",
    within="piperidines",
    screen="N1CCCCC1.[CX3]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "piperidine", "N1CCCCC1", drawn=True)
        .unfused()
        .bearing("N-acyl group", "[CX3]=O", on="[#7]")
        .decide()
    )
