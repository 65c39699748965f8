"""An N-acylethanolamine with an unsubstituted N-acyl group of 22 carbons and six C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import has_composition, some_chain


@program(
    "CHEBI:134165",
    "N-acylethanolamine 22:6",
    exact=True,
    scope="is",
    within=("N-(polyunsaturated fatty acyl)ethanolamine", "N-(long-chain-acyl)ethanolamine"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acyl_groups(molecule, "[NX3H1][CH2][CH2][OX2H1]"),
        lambda chain: has_composition(chain, "22:6"),
        "an unsubstituted N-acyl group of 22 carbons and six C=C bonds",
    )
