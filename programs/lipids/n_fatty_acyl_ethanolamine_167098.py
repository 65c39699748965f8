"""An N-acylethanolamine with a fatty N-acyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import is_fatty, some_chain


@program(
    "CHEBI:167098",
    "N-(fatty acyl)-ethanolamine",
    exact=True,
    scope="is",
    within=("N-acylethanolamine", "fatty amide"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acyl_groups(molecule, "[NX3H1][CH2][CH2][OX2H1]"),
        lambda chain: chain.carbons > 3 and is_fatty(chain),
        "a fatty N-acyl group",
    )
