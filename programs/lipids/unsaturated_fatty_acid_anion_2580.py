"""A fatty acid anion with a double or triple bond in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:2580", "unsaturated fatty acid anion", exact=True, scope="is", within="fatty acid anion"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain_unsaturation(chain),
        "a double or triple bond in its chain",
    )
