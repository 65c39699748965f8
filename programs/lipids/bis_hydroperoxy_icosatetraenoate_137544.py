"""A fatty acid anion with a straight 20:4 chain with two hydroperoxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:137544",
    "bis(hydroperoxy)icosatetraenoate",
    exact=True,
    scope="is",
    within=("hydroperoxy polyunsaturated fatty acid anion", "long-chain fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:4", hydroperoxy=2),
        "a straight 20:4 chain with two hydroperoxy groups",
    )
