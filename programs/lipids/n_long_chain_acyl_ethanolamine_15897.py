"""An N-acylethanolamine with an N-acyl chain of 12 or more carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:15897",
    "N-(long-chain-acyl)ethanolamine",
    exact=True,
    scope="is",
    within="N-(fatty acyl)-ethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acyl_groups(molecule, "[NX3H1][CH2][CH2][OX2H1]"),
        lambda chain: chain.length >= 12,
        "an N-acyl chain of 12 or more carbons",
    )
