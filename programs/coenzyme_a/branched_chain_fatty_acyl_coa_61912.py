"""A thioester of coenzyme A with a branched fatty acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:61912", "branched-chain fatty acyl-CoA", exact=True, scope="is", within="fatty acyl-CoA"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.branches and not chain.carbocyclic and not chain.kinds["carboxy"],
        "a branched fatty acyl chain, with no further carboxy group",
    )
