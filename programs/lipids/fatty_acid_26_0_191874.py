"""A fatty acid with a chain of 26 carbons and no C=C bonds, with no other group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, has_composition, some_chain


@program("CHEBI:191874", "fatty acid 26:0", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: has_composition(chain, "26:0"),
        "a chain of 26 carbons and no C=C bonds, with no other group",
    )
