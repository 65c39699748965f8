"""A fatty acid with a nitro group on its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:86286", "nitro fatty acid", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule), lambda chain: chain.kinds["nitro"], "a nitro group on its chain"
    )
