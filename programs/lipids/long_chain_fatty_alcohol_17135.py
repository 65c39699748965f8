"""A fatty alcohol with a chain of 13 to 22 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, chain_band, some_chain


@program("CHEBI:17135", "long-chain fatty alcohol", exact=True, scope="is", within="fatty alcohol")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain_band(chain) == "long",
        "a chain of 13 to 22 carbons",
    )
