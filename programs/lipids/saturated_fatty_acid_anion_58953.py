"""A fatty acid anion with a chain without multiple carbon-carbon bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program(
    "CHEBI:58953", "saturated fatty acid anion", exact=True, scope="is", within="fatty acid anion"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.saturated and not chain_unsaturation(chain),
        "a chain without multiple carbon-carbon bonds",
    )
