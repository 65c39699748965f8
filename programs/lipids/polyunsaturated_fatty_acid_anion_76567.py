"""A fatty acid anion with several double or triple bonds in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:76567",
    "polyunsaturated fatty acid anion",
    exact=True,
    scope="is",
    within="unsaturated fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain_unsaturation(chain) > 1,
        "several double or triple bonds in its chain",
    )
