"""A compound with an unfused piperazine ring that has an N-acyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46844",
    "N-acylpiperazine",
    exact=True,
    scope="contains",
    within="piperazines",
    screen="N1CCNCC1.[C,S,P]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "piperazine", "N1CCNCC1", drawn=True)
        .unfused()
        .bearing("N-acyl group", "[C,S,P]=O", on="[#7]")
        .decide()
    )
