"""A fatty acid with a straight 20:4 chain with two hydroperoxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:138293",
    "bis(hydroperoxy)icosatetraenoic acid",
    exact=True,
    scope="is",
    within=("hydroperoxy polyunsaturated fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:4", hydroperoxy=2),
        "a straight 20:4 chain with two hydroperoxy groups",
    )
