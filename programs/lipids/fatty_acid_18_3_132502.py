"""A fatty acid with a chain of 18 carbons and three C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:132502", "fatty acid 18:3", exact=True, scope="is", within="trienoic fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.shorthand == "18:3"
            and not (chain.triple_bonds or chain.carbocyclic or chain.aromatic)
        ),
        "a chain of 18 carbons and three C=C bonds",
    )
