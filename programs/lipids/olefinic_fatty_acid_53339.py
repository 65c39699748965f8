"""A fatty acid with a C=C bond in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:53339", "olefinic fatty acid", exact=True, scope="is", within="unsaturated fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule), lambda chain: chain.double_bonds, "a C=C bond in its chain"
    )
