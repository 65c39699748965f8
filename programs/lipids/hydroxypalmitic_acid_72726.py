"""A fatty acid with a straight 16:0 chain with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:72726",
    "hydroxypalmitic acid",
    exact=True,
    scope="is",
    within=("straight-chain fatty acid", "long-chain fatty acid", "hydroxy monocarboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("16:0", hydroxy=1),
        "a straight 16:0 chain with one hydroxy group",
    )
