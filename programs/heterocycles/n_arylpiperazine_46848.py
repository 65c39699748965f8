"""A compound with an unfused piperazine ring that has an N-aryl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import TERTIARY_AMINO
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46848",
    "N-arylpiperazine",
    exact=True,
    scope="contains",
    within=("piperazines", "aromatic amine"),
    screen="N1CCNCC1.c",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "piperazine", "N1CCNCC1", drawn=True)
        .unfused()
        .bearing("N-aryl group", "c", on=TERTIARY_AMINO)
        .decide()
    )
