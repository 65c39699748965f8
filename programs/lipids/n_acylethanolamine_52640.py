"""Ethanolamine with an acyl group on its nitrogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.picking import pick


@program(
    "CHEBI:52640",
    "N-acylethanolamine",
    exact=True,
    scope="is",
    screen="C(=O)[NH1][CH2][CH2][OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acyl_groups(molecule, "[NX3H1][CH2][CH2][OX2H1]"),
        "acyl group on the nitrogen of ethanolamine",
    )
