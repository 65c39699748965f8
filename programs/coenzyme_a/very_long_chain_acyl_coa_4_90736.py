"""The tetra-anion of a thioester of coenzyme A with an acyl chain of more than 22 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:90736", "very long-chain acyl-CoA(4-)", exact=True, scope="is", within="acyl-CoA(4-)"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.length > 22,
        "an acyl chain of more than 22 carbons",
    )
