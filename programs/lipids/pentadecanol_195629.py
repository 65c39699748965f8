"""A fatty alcohol with a straight 15:0 chain with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, some_chain


@program("CHEBI:195629", "pentadecanol", exact=True, scope="is", within="fatty alcohol 15:0")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain.fits("15:0", hydroxy=1),
        "a straight 15:0 chain with one hydroxy group",
    )
