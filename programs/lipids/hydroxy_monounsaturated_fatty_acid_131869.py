"""A fatty acid with a hydroxy group on its chain and just one double or triple bond in its
chain.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:131869",
    "hydroxy monounsaturated fatty acid",
    exact=True,
    scope="is",
    within="monounsaturated fatty acid",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.kinds["hydroxy"] and chain_unsaturation(chain) == 1 and not chain.aromatic
        ),
        "a hydroxy group on its chain and just one double or triple bond in its chain",
    )
