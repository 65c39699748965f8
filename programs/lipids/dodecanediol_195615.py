"""A fatty alcohol with a straight 12:0 chain with two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, some_chain


@program("CHEBI:195615", "dodecanediol", exact=True, scope="is", within="fatty alcohol")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain.fits("12:0", hydroxy=2),
        "a straight 12:0 chain with two hydroxy groups",
    )
