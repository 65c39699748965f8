"""A fatty acid anion with a hydroperoxy group on its chain and several double or triple bonds in
its chain.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:134019",
    "hydroperoxy polyunsaturated fatty acid anion",
    exact=True,
    scope="is",
    within=("hydroperoxy fatty acid anion", "polyunsaturated fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.kinds["hydroperoxy"] and chain_unsaturation(chain) > 1,
        "a hydroperoxy group on its chain and several double or triple bonds in its chain",
    )
