"""A fatty alcohol with a straight 25:0 chain with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, some_chain


@program("CHEBI:228171", "pentacosanol", exact=True, scope="is", within="fatty alcohol 25:0")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain.fits("25:0", hydroxy=1),
        "a straight 25:0 chain with one hydroxy group",
    )
