"""A fatty acid with an epoxy group on its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:61498", "epoxy fatty acid", exact=True, scope="is", within="heterocyclic fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule), lambda chain: chain.kinds["epoxy"], "an epoxy group on its chain"
    )
