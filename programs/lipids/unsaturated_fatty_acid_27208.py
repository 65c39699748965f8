"""A fatty acid with a double or triple bond in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_unsaturation, some_chain


@program("CHEBI:27208", "unsaturated fatty acid", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain_unsaturation(chain),
        "a double or triple bond in its chain",
    )
