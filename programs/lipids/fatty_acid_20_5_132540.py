"""A fatty acid with a chain of 20 carbons and five C=C bonds, with no other group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, has_composition, some_chain


@program(
    "CHEBI:132540", "fatty acid 20:5", exact=True, scope="is", within="polyunsaturated fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: has_composition(chain, "20:5"),
        "a chain of 20 carbons and five C=C bonds, with no other group",
    )
