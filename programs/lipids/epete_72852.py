"""A fatty acid with a straight 20:4 chain with one epoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:72852",
    "EpETE",
    exact=True,
    scope="is",
    within=("epoxy fatty acid", "polyunsaturated fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:4", epoxy=1),
        "a straight 20:4 chain with one epoxy group",
    )
