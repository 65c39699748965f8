"""The tetra-anion of a thioester of coenzyme A with a fatty acid of 6 to 12 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import fatty_coa_acyls
from molkind.chem.lipids.fatty import chain_band, some_chain


@program(
    "CHEBI:90546",
    "medium-chain fatty acyl-CoA(4-)",
    exact=True,
    scope="is",
    within="fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_coa_acyls(molecule),
        lambda chain: chain_band(chain) == "medium",
        "a fatty acyl chain of 6 to 12 carbons that bears no sugar",
    )
