"""A fatty acid anion with a chain of 13 to 22 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_band, some_chain


@program(
    "CHEBI:57560", "long-chain fatty acid anion", exact=True, scope="is", within="fatty acid anion"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain_band(chain) == "long",
        "a chain of 13 to 22 carbons",
    )
