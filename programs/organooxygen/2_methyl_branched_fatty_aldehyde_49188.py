"""A fatty aldehyde with a methyl branch at C-2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains, some_chain


@program(
    "CHEBI:49188",
    "2-methyl-branched fatty aldehyde",
    exact=True,
    scope="is",
    within="fatty aldehyde",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        aldehyde_chains(molecule),
        lambda chain: any(
            branch.position == 2 and branch.atom in molecule.anchors("[CH3]")
            for branch in chain.branches
        ),
        "a methyl branch at C-2",
    )
