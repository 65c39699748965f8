"""An N-acylethanolamine with just one double or triple bond in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import chain_unsaturation, some_chain


@program(
    "CHEBI:85282",
    "N-(monounsaturated fatty acyl)ethanolamine",
    exact=True,
    scope="is",
    within="N-(fatty acyl)-ethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acyl_groups(molecule, "[NX3H1][CH2][CH2][OX2H1]"),
        lambda chain: chain_unsaturation(chain) == 1 and not chain.aromatic,
        "just one double or triple bond in its chain",
    )
