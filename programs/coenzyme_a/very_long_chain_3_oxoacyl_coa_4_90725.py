"""The tetra-anion of a thioester of coenzyme A with a 3-oxoacyl chain of more than 22 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:90725",
    "very long-chain 3-oxoacyl-CoA(4-)",
    exact=True,
    scope="is",
    within="3-oxo-fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.length > 22,
        "a 3-oxoacyl chain of more than 22 carbons",
    )
