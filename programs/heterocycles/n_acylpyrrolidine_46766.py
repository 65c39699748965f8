"""A compound with an unfused pyrrolidine ring that has an N-acyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46766",
    "N-acylpyrrolidine",
    exact=True,
    scope="contains",
    within="pyrrolidines",
    screen="N1CCCC1.[C,S]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrrolidine", "N1CCCC1", drawn=True)
        .unfused()
        .bearing("N-acyl group", "[C,S]=O", on="[#7]")
        .decide()
    )
