"""A fatty aldehyde with just one double or triple bond in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:61870", "monounsaturated fatty aldehyde", exact=True, scope="is", within="fatty aldehyde"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        aldehyde_chains(molecule),
        lambda chain: chain_unsaturation(chain) == 1 and not chain.aromatic,
        "just one double or triple bond in its chain",
    )
