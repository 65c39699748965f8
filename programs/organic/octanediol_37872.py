"""A fatty alcohol with a straight 8:0 chain with two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, some_chain


@program("CHEBI:37872", "octanediol", exact=True, scope="is", within="fatty alcohol")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain.fits("8:0", hydroxy=2),
        "a straight 8:0 chain with two hydroxy groups",
    )
