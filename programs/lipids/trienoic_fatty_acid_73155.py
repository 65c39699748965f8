"""A fatty acid with just three C=C bonds in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:73155",
    "trienoic fatty acid",
    exact=True,
    scope="is",
    within=("olefinic fatty acid", "polyunsaturated fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.double_bonds == 3,
        "just three C=C bonds in its chain",
    )
