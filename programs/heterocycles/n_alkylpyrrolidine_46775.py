"""A compound with an unfused pyrrolidine ring that has an N-alkyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46775",
    "N-alkylpyrrolidine",
    exact=True,
    scope="contains",
    within="pyrrolidines",
    screen="N1CCCC1.[CX4]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrrolidine", "N1CCCC1", drawn=True)
        .unfused()
        .bearing("N-alkyl group", "[CX4]", on="[#7]")
        .decide()
    )
