"""A fatty aldehyde with a chain of 6 to 12 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains, chain_band, some_chain


@program(
    "CHEBI:142621", "medium-chain fatty aldehyde", exact=True, scope="is", within="fatty aldehyde"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        aldehyde_chains(molecule),
        lambda chain: chain_band(chain) == "medium",
        "a chain of 6 to 12 carbons",
    )
