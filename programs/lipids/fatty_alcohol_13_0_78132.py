"""A fatty alcohol with a chain of 13 carbons and no C=C bonds, with hydroxy groups alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, has_composition, some_chain


@program("CHEBI:78132", "fatty alcohol 13:0", exact=True, scope="is", within="fatty alcohol")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: has_composition(chain, "13:0", hydroxy=chain.kinds["hydroxy"]),
        "a chain of 13 carbons and no C=C bonds, with hydroxy groups alone",
    )
