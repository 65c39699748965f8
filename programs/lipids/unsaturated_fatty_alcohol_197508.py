"""A fatty alcohol with a double or triple bond in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:197508", "unsaturated fatty alcohol", exact=True, scope="is", within="fatty alcohol"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: chain_unsaturation(chain),
        "a double or triple bond in its chain",
    )
