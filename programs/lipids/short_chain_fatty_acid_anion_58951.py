"""A fatty acid anion with a chain of fewer than six carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_band, some_chain


@program(
    "CHEBI:58951", "short-chain fatty acid anion", exact=True, scope="is", within="fatty acid anion"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain_band(chain) == "short",
        "a chain of fewer than six carbons",
    )
