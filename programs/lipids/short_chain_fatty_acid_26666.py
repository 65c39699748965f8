"""A fatty acid with an unsubstituted chain of fewer than six carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_band
from molkind.chem.picking import pick


@program("CHEBI:26666", "short-chain fatty acid", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "unsubstituted chain of fewer than six carbons",
        lambda chain: chain_band(chain) == "short" and not chain.substituents,
    )
