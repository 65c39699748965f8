"""A fatty aldehyde with several double or triple bonds in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:72692", "polyunsaturated fatty aldehyde", exact=True, scope="is", within="fatty aldehyde"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        aldehyde_chains(molecule),
        lambda chain: chain_unsaturation(chain) > 1,
        "several double or triple bonds in its chain",
    )
