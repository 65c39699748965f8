"""A fatty alcohol with a straight 14:0 chain with two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, some_chain


@program("CHEBI:197290", "tetradecanediol", exact=True, scope="is", within="fatty alcohol 14:0")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain.fits("14:0", hydroxy=2),
        "a straight 14:0 chain with two hydroxy groups",
    )
