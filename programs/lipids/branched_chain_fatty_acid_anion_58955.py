"""A fatty acid anion with a carbon branch on its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:58955",
    "branched-chain fatty acid anion",
    exact=True,
    scope="is",
    within="fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule), lambda chain: chain.branches, "a carbon branch on its chain"
    )
