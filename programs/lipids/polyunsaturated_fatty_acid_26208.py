"""A fatty acid with several double or triple bonds in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:26208",
    "polyunsaturated fatty acid",
    exact=True,
    scope="is",
    within="unsaturated fatty acid",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain_unsaturation(chain) > 1,
        "several double or triple bonds in its chain",
    )
