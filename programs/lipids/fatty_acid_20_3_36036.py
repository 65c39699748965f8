"""A fatty acid with a chain of 20 carbons and three C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:36036",
    "fatty acid 20:3",
    exact=True,
    scope="is",
    within=("trienoic fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.shorthand == "20:3"
            and not (chain.triple_bonds or chain.carbocyclic or chain.aromatic)
        ),
        "a chain of 20 carbons and three C=C bonds",
    )
