"""A fatty acid with a straight 18:4 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:37810",
    "octadecatetraenoic acid",
    exact=True,
    scope="is",
    within=("fatty acid 18:4", "straight-chain fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("18:4"),
        "a straight 18:4 chain with no substituent",
    )
