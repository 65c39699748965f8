"""A fatty acid with a straight 5:1 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:25897",
    "pentenoic acid",
    exact=True,
    scope="is",
    within=("short-chain fatty acid", "monounsaturated fatty acid", "straight-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("5:1"),
        "a straight 5:1 chain with no substituent",
    )
