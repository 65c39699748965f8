"""The tetra-anion of a thioester of coenzyme A with a branched fatty acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:183509",
    "branched-chain fatty acyl-CoA(4-)",
    exact=True,
    scope="is",
    within="fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.branches and not chain.carbocyclic,
        "a branched fatty acyl chain",
    )
