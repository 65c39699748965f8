"""A compound with an unfused piperazine ring that has an N-methyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import TERTIARY_AMINO
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46920",
    "N-methylpiperazine",
    exact=True,
    scope="contains",
    within="N-alkylpiperazine",
    screen="N1CCNCC1.[CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "piperazine", "N1CCNCC1", drawn=True)
        .unfused()
        .bearing("N-methyl group", "[CH3]", on=TERTIARY_AMINO)
        .decide()
    )
