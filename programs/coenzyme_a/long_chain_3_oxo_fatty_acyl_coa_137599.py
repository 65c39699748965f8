"""A thioester of coenzyme A with a 3-oxo fatty acyl chain of 13 to 22 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import chain_band, some_chain


@program(
    "CHEBI:137599",
    "long-chain 3-oxo-fatty acyl-CoA",
    exact=True,
    scope="is",
    within=("3-oxo-fatty acyl-CoA", "long-chain fatty acyl-CoA"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain_band(chain) == "long",
        "a 3-oxo fatty acyl chain of 13 to 22 carbons",
    )
