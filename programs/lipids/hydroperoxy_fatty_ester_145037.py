"""A fatty acid ester with a hydroperoxy group on a fatty acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import ester_acyls, some_chain


@program(
    "CHEBI:145037",
    "hydroperoxy fatty ester",
    exact=True,
    scope="contains",
    within="fatty acid ester",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        ester_acyls(molecule),
        lambda chain: chain.kinds["hydroperoxy"],
        "a hydroperoxy group on a fatty acyl chain",
    )
