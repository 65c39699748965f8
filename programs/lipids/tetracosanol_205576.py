"""A fatty alcohol with a straight 24:0 chain with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, some_chain


@program("CHEBI:205576", "tetracosanol", exact=True, scope="is", within="fatty alcohol 24:0")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain.fits("24:0", hydroxy=1),
        "a straight 24:0 chain with one hydroxy group",
    )
