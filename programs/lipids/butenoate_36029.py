"""A fatty acid anion with a straight 4:1 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:36029",
    "butenoate",
    exact=True,
    scope="is",
    within=("short-chain fatty acid anion", "unsaturated fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("4:1"),
        "a straight 4:1 chain with no substituent",
    )
