"""A compound with a 7-aminocephem-4-carboxylic acid skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.families import skeleton


@program(
    "CHEBI:23066",
    "cephalosporin",
    exact=True,
    scope="contains",
    within="cephem",
    screen="S1CC=C(C(=O)[#8])N2C(=O)C([#7])C12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule,
        "7-aminocephem-4-carboxylic acid",
        "S1CC=C(C(=O)[#8])N2C(=O)C([#7])C12",
        drawn=True,
    ).decide()
