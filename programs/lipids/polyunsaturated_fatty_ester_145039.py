"""A fatty acid ester with several double or triple bonds in a fatty acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import chain_unsaturation, ester_acyls, some_chain


@program(
    "CHEBI:145039",
    "polyunsaturated fatty ester",
    exact=True,
    scope="contains",
    within="fatty acid ester",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        ester_acyls(molecule),
        lambda chain: chain_unsaturation(chain) > 1,
        "several double or triple bonds in a fatty acyl chain",
    )
