"""An N-acylethanolamine with a chain without multiple carbon-carbon bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import chain_unsaturation, some_chain


@program(
    "CHEBI:85283",
    "N-(saturated fatty acyl)ethanolamine",
    exact=True,
    scope="is",
    within="N-(fatty acyl)-ethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acyl_groups(molecule, "[NX3H1][CH2][CH2][OX2H1]"),
        lambda chain: chain.saturated and not chain_unsaturation(chain),
        "a chain without multiple carbon-carbon bonds",
    )
