"""A fatty acid with a chain with methyl branches and no others."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:62499",
    "methyl-branched fatty acid",
    exact=True,
    scope="is",
    within="branched-chain fatty acid",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.branches
            and {branch.atom for branch in chain.branches} <= molecule.anchors("[CH3]")
        ),
        "a chain with methyl branches and no others",
    )
