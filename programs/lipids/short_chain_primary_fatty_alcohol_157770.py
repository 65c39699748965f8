"""A fatty alcohol with a chain of fewer than six carbons and a CH2OH group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, chain_band, some_chain


@program(
    "CHEBI:157770",
    "short-chain primary fatty alcohol",
    exact=True,
    scope="is",
    within="primary fatty alcohol",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain_band(chain) == "short" and molecule.has("[CX4H2][OX2H1]"),
        "a chain of fewer than six carbons and a CH2OH group",
    )
