"""An N-acylethanolamine with an unsubstituted N-acyl group of 16 carbons and one C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import has_composition, some_chain


@program(
    "CHEBI:134156",
    "N-acylethanolamine 16:1",
    exact=True,
    scope="is",
    within=("N-(monounsaturated fatty acyl)ethanolamine", "N-(long-chain-acyl)ethanolamine"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acyl_groups(molecule, "[NX3H1][CH2][CH2][OX2H1]"),
        lambda chain: has_composition(chain, "16:1"),
        "an unsubstituted N-acyl group of 16 carbons and one C=C bond",
    )
