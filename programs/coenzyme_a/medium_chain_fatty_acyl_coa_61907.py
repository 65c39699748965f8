"""A thioester of coenzyme A with a monocarboxylic fatty acid of 6 to 12 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import fatty_coa_acyls
from molkind.chem.lipids.fatty import chain_band, some_chain


@program(
    "CHEBI:61907",
    "medium-chain fatty acyl-CoA",
    exact=True,
    scope="is",
    within="fatty acyl-CoA",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_coa_acyls(molecule),
        lambda chain: chain_band(chain) == "medium",
        "a monocarboxylic fatty acyl chain of 6 to 12 carbons",
    )
