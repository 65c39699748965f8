"""A fatty acid with a straight 26:1 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:78865",
    "hexacosenoic acid",
    exact=True,
    scope="is",
    within=(
        "monounsaturated fatty acid",
        "very long-chain fatty acid",
        "olefinic fatty acid",
        "straight-chain fatty acid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("26:1"),
        "a straight 26:1 chain with no substituent",
    )
