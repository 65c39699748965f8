"""A fatty acid with a carbon ring in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:35744", "carbocyclic fatty acid", exact=True, scope="is", within="cyclic fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule), lambda chain: chain.carbocyclic, "a carbon ring in its chain"
    )
