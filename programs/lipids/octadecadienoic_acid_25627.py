"""A fatty acid with a straight 18:2 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:25627",
    "octadecadienoic acid",
    exact=True,
    scope="is",
    within=(
        "fatty acid 18:2",
        "olefinic fatty acid",
        "straight-chain fatty acid",
        "polyunsaturated fatty acid",
        "long-chain fatty acid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("18:2"),
        "a straight 18:2 chain with no substituent",
    )
