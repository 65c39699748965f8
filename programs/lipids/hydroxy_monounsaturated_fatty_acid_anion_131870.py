"""A fatty acid anion with a hydroxy group on its chain and just one double or triple bond in its
chain.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:131870",
    "hydroxy monounsaturated fatty acid anion",
    exact=True,
    scope="is",
    within=("hydroxy fatty acid anion", "unsaturated fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.kinds["hydroxy"] and chain_unsaturation(chain) == 1 and not chain.aromatic
        ),
        "a hydroxy group on its chain and just one double or triple bond in its chain",
    )
