"""A thioester of coenzyme A with a monocarboxylic fatty acid of 13 to 22 carbons, long even
without its ring.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import fatty_coa_acyls
from molkind.chem.lipids.fatty import chain_band
from molkind.chem.picking import pick


@program(
    "CHEBI:33184",
    "long-chain fatty acyl-CoA",
    exact=True,
    scope="is",
    within="fatty acyl-CoA",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        fatty_coa_acyls(molecule),
        "monocarboxylic fatty acyl chain of 13 to 22 carbons",
        lambda chain: chain_band(chain) == "long" and (not chain.carbocyclic or chain.length >= 13),
    )
