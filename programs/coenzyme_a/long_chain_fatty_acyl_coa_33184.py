"""A thioester of coenzyme A with a fatty acyl chain of 13 to 22 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.coenzyme_a import coa_acyls
from molkind.chem.fatty import chain_band, some_chain


@program(
    "CHEBI:33184", "long-chain fatty acyl-CoA", exact=True, scope="is", within="fatty acyl-CoA"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain_band(chain) == "long",
        "a fatty acyl chain of 13 to 22 carbons",
    )
