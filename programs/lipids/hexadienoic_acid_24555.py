"""A fatty acid with a straight 6:2 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:24555",
    "hexadienoic acid",
    exact=True,
    scope="is",
    within=("medium-chain fatty acid", "polyunsaturated fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("6:2"),
        "a straight 6:2 chain with no substituent",
    )
