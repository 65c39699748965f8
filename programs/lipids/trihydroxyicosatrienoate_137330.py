"""A fatty acid anion with a straight 20:3 chain with three hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:137330",
    "trihydroxyicosatrienoate",
    exact=True,
    scope="is",
    within=("hydroxy polyunsaturated fatty acid anion", "long-chain fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:3", hydroxy=3),
        "a straight 20:3 chain with three hydroxy groups",
    )
