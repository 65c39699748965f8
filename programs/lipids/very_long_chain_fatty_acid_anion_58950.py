"""A fatty acid anion with a chain of more than 22 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_band, some_chain


@program(
    "CHEBI:58950",
    "very long-chain fatty acid anion",
    exact=True,
    scope="is",
    within="fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain_band(chain) in ("very long", "ultra-long"),
        "a chain of more than 22 carbons",
    )
