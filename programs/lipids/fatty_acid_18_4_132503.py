"""A fatty acid with a chain of 18 carbons and four C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:132503", "fatty acid 18:4", exact=True, scope="is", within="polyunsaturated fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.shorthand == "18:4"
            and not (chain.triple_bonds or chain.carbocyclic or chain.aromatic)
        ),
        "a chain of 18 carbons and four C=C bonds",
    )
