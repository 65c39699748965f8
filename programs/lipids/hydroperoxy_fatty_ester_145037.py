"""A fatty acid ester with a hydroperoxy group on a fatty acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.fatty import fatty_acyls, some_chain


@program(
    "CHEBI:145037",
    "hydroperoxy fatty ester",
    exact=True,
    scope="contains",
    within="fatty acid ester",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_acyls(molecule, "[OX2]([CX3]=O)[#6;!$(C=[O,S,N])]"),
        lambda chain: chain.kinds["hydroperoxy"],
        "a hydroperoxy group on a fatty acyl chain",
    )
