"""A fatty aldehyde with a chain without multiple carbon-carbon bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:133249", "saturated fatty aldehyde", exact=True, scope="is", within="fatty aldehyde"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        aldehyde_chains(molecule),
        lambda chain: chain.saturated and not chain_unsaturation(chain),
        "a chain without multiple carbon-carbon bonds",
    )
