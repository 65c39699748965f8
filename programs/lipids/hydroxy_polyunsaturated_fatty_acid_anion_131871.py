"""A fatty acid anion with a hydroxy group on its chain and several double or triple bonds in its
chain.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:131871",
    "hydroxy polyunsaturated fatty acid anion",
    exact=True,
    scope="is",
    within=("hydroxy fatty acid anion", "polyunsaturated fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.kinds["hydroxy"] and chain_unsaturation(chain) > 1,
        "a hydroxy group on its chain and several double or triple bonds in its chain",
    )
