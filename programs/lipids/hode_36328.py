"""A fatty acid with a straight 18:2 chain with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:36328",
    "HODE",
    exact=True,
    scope="is",
    within=(
        "olefinic fatty acid",
        "polyunsaturated fatty acid",
        "long-chain fatty acid",
        "hydroxy monocarboxylic acid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("18:2", hydroxy=1),
        "a straight 18:2 chain with one hydroxy group",
    )
