"""A fatty acid with a straight 22:4 chain with one epoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:136574",
    "epoxydocosatetraenoic acid",
    exact=True,
    scope="is",
    within=("epoxy fatty acid", "docosanoid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("22:4", epoxy=1),
        "a straight 22:4 chain with one epoxy group",
    )
