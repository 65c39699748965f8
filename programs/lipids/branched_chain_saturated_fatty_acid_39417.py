"""A fatty acid with a carbon branch on its chain and a chain without multiple carbon-carbon
bonds.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:39417",
    "branched-chain saturated fatty acid",
    exact=True,
    scope="is",
    within=("saturated fatty acid", "branched-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.branches and chain.saturated and not chain_unsaturation(chain),
        "a carbon branch on its chain and a chain without multiple carbon-carbon bonds",
    )
