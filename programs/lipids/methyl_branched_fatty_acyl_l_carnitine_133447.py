"""A fatty acyl-L-carnitine with a chain with methyl branches and no others."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import carnitine_acyls, some_chain


@program(
    "CHEBI:133447",
    "methyl-branched fatty acyl-L-carnitine",
    exact=True,
    scope="is",
    within="fatty acyl-L-carnitine",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        carnitine_acyls(molecule),
        lambda chain: (
            chain.branches
            and {branch.atom for branch in chain.branches} <= molecule.anchors("[CH3]")
        ),
        "a chain with methyl branches and no others",
    )
