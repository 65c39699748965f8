"""A fatty acid anion with a straight 18:2 chain with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:131861",
    "HODE(1-)",
    exact=True,
    scope="is",
    within=(
        "hydroxy fatty acid anion",
        "long-chain fatty acid anion",
        "unsaturated fatty acid anion",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("18:2", hydroxy=1),
        "a straight 18:2 chain with one hydroxy group",
    )
