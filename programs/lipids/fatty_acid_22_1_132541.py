"""A fatty acid with a chain of 22 carbons and one C=C bond, with no other group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, has_composition, some_chain


@program(
    "CHEBI:132541", "fatty acid 22:1", exact=True, scope="is", within="monounsaturated fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: has_composition(chain, "22:1"),
        "a chain of 22 carbons and one C=C bond, with no other group",
    )
