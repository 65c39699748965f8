"""The tetra-anion of a thioester of coenzyme A with a fatty acyl chain that has a methyl branch."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:183508",
    "methyl-branched fatty acyl-CoA(4-)",
    exact=True,
    scope="is",
    within="branched-chain fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: any(
            branch.carbons == 1 and molecule.atom(branch.atom).GetTotalNumHs() == 3
            for branch in chain.branches
        ),
        "a fatty acyl chain that has a methyl branch",
    )
