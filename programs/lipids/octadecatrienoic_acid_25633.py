"""A fatty acid with a straight 18:3 chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:25633",
    "octadecatrienoic acid",
    exact=True,
    scope="is",
    within=("fatty acid 18:3", "straight-chain fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.straight
            and chain.shorthand == "18:3"
            and not chain.triple_bonds
            and not chain.kinds["acyloxy"]
        ),
        "a straight 18:3 chain",
    )
