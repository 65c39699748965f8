"""A fatty acid with a chain of 18 carbons and two C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:140949", "fatty acid 18:2", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.shorthand == "18:2"
            and not (chain.triple_bonds or chain.carbocyclic or molecule.has("[R;!r3]"))
        ),
        "a chain of 18 carbons and two C=C bonds",
    )
