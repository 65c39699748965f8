"""A fatty acid ester with several double or triple bonds in a fatty acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.fatty import chain_unsaturation, fatty_acyls, some_chain


@program(
    "CHEBI:145039",
    "polyunsaturated fatty ester",
    exact=True,
    scope="contains",
    within="fatty acid ester",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_acyls(molecule, "[OX2]([CX3]=O)[#6;!$(C=[O,S,N])]"),
        lambda chain: chain_unsaturation(chain) > 1,
        "several double or triple bonds in a fatty acyl chain",
    )
