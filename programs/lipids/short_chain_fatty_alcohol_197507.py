"""A fatty alcohol with a chain of fewer than six carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, chain_band, some_chain


@program(
    "CHEBI:197507", "short-chain fatty alcohol", exact=True, scope="is", within="fatty alcohol"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain_band(chain) == "short",
        "a chain of fewer than six carbons",
    )
