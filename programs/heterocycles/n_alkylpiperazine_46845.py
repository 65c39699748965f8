"""A compound with an unfused piperazine ring that has an N-alkyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import TERTIARY_AMINO
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46845",
    "N-alkylpiperazine",
    exact=True,
    scope="contains",
    within="piperazines",
    screen="N1CCNCC1.[CX4]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "piperazine", "N1CCNCC1", drawn=True)
        .unfused()
        .bearing("N-alkyl group", "[CX4]", on=TERTIARY_AMINO)
        .decide()
    )
