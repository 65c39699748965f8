"""A fatty acid anion with a methyl branch at C-2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:83976",
    "2-methyl fatty acid anion",
    exact=True,
    scope="is",
    within="branched-chain fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: any(
            branch.position == 2 and branch.atom in molecule.anchors("[CH3]")
            for branch in chain.branches
        ),
        "a methyl branch at C-2",
    )
