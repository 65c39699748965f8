"""A fatty acid anion with a chain of 6 to 12 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_band, some_chain


@program(
    "CHEBI:59558",
    "medium-chain fatty acid anion",
    exact=True,
    scope="is",
    within="fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain_band(chain) == "medium",
        "a chain of 6 to 12 carbons",
    )
