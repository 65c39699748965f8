"""A fatty acid with a hydroperoxy group on its chain and a double or triple bond in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:194321",
    "hydroperoxy unsaturated fatty acid",
    exact=True,
    scope="is",
    within=("hydroperoxy fatty acid", "unsaturated fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.kinds["hydroperoxy"] and chain_unsaturation(chain),
        "a hydroperoxy group on its chain and a double or triple bond in its chain",
    )
