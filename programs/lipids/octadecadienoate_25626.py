"""A fatty acid anion with a straight 18:2 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:25626",
    "octadecadienoate",
    exact=True,
    scope="is",
    within=("polyunsaturated fatty acid anion", "long-chain fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("18:2"),
        "a straight 18:2 chain with no substituent",
    )
