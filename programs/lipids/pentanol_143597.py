"""A fatty alcohol with a straight 5:0 chain with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, some_chain


@program("CHEBI:143597", "pentanol", exact=True, scope="is", within="short-chain fatty alcohol")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain.fits("5:0", hydroxy=1),
        "a straight 5:0 chain with one hydroxy group",
    )
