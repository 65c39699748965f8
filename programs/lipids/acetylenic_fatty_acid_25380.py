"""A fatty acid with a triple bond in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:25380", "acetylenic fatty acid", exact=True, scope="is", within="unsaturated fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule), lambda chain: chain.triple_bonds, "a triple bond in its chain"
    )
