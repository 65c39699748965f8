"""A fatty alcohol with a chain of 20 carbons and one C=C bond, with hydroxy groups alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, has_composition, some_chain


@program(
    "CHEBI:78148", "fatty alcohol 20:1", exact=True, scope="is", within="long-chain fatty alcohol"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: has_composition(chain, "20:1", hydroxy=chain.kinds["hydroxy"]),
        "a chain of 20 carbons and one C=C bond, with hydroxy groups alone",
    )
