"""A fatty acid anion with a hydroxy group on its chain and a chain without multiple carbon-
carbon bonds.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:131872",
    "hydroxy saturated fatty acid anion",
    exact=True,
    scope="is",
    within=("saturated fatty acid anion", "hydroxy fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.kinds["hydroxy"] and chain.saturated and not chain_unsaturation(chain),
        "a hydroxy group on its chain and a chain without multiple carbon-carbon bonds",
    )
