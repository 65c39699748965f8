"""A fatty amide with a hydroperoxy group on a fatty N-acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import fatty_acyls, some_chain


@program(
    "CHEBI:156403", "hydroperoxy fatty amide", exact=True, scope="contains", within="fatty amide"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_acyls(molecule, "[#7X3]"),
        lambda chain: chain.kinds["hydroperoxy"],
        "a hydroperoxy group on a fatty N-acyl chain",
    )
