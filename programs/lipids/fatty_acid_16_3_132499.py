"""A fatty acid with a chain of 16 carbons and three C=C bonds, with no other group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, has_composition, some_chain


@program("CHEBI:132499", "fatty acid 16:3", exact=True, scope="is", within="trienoic fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: has_composition(chain, "16:3"),
        "a chain of 16 carbons and three C=C bonds, with no other group",
    )
