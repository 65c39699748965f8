"""A fatty acid with a straight 17:1 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:36001",
    "heptadecenoic acid",
    exact=True,
    scope="is",
    within=("monounsaturated fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("17:1"),
        "a straight 17:1 chain with no substituent",
    )
