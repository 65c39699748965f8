"""A fatty acid with an unsubstituted chain of fewer than six carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_band, some_chain


@program("CHEBI:26666", "short-chain fatty acid", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain_band(chain) == "short" and not chain.substituents,
        "an unsubstituted chain of fewer than six carbons",
    )
