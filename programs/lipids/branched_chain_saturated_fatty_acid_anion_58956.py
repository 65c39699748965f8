"""A fatty acid anion with a carbon branch on its chain and a chain without multiple carbon-
carbon bonds.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:58956",
    "branched-chain saturated fatty acid anion",
    exact=True,
    scope="is",
    within=("branched-chain fatty acid anion", "saturated fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.branches and chain.saturated and not chain_unsaturation(chain),
        "a carbon branch on its chain and a chain without multiple carbon-carbon bonds",
    )
