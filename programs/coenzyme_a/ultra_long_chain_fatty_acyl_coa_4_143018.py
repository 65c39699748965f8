"""The tetra-anion of a thioester of coenzyme A with a fatty acyl chain of more than 27 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:143018",
    "ultra-long-chain fatty acyl-CoA(4-)",
    exact=True,
    scope="is",
    within="very long-chain fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.length > 27,
        "a fatty acyl chain of more than 27 carbons",
    )
