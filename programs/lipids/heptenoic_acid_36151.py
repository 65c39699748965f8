"""A fatty acid with a straight 7:1 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:36151",
    "heptenoic acid",
    exact=True,
    scope="is",
    within=("monounsaturated fatty acid", "medium-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("7:1"),
        "a straight 7:1 chain with no substituent",
    )
