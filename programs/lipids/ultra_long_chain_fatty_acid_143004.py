"""A fatty acid with a chain of more than 27 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_band, some_chain


@program(
    "CHEBI:143004",
    "ultra-long-chain fatty acid",
    exact=True,
    scope="is",
    within="very long-chain fatty acid",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain_band(chain) == "ultra-long",
        "a chain of more than 27 carbons",
    )
