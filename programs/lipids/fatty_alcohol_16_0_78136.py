"""A fatty alcohol with a chain of 16 carbons and no C=C bonds, with hydroxy groups alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, has_composition, some_chain


@program(
    "CHEBI:78136", "fatty alcohol 16:0", exact=True, scope="is", within="long-chain fatty alcohol"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: has_composition(chain, "16:0", hydroxy=chain.kinds["hydroxy"]),
        "a chain of 16 carbons and no C=C bonds, with hydroxy groups alone",
    )
