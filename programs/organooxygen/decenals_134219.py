"""A fatty aldehyde with a straight 10:1 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains, some_chain


@program(
    "CHEBI:134219",
    "decenals",
    exact=True,
    scope="is",
    within=("medium-chain fatty aldehyde", "monounsaturated fatty aldehyde"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        aldehyde_chains(molecule),
        lambda chain: chain.fits("10:1"),
        "a straight 10:1 chain with no substituent",
    )
