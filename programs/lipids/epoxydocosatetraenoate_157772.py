"""A fatty acid anion with a straight 22:4 chain with one epoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:157772",
    "epoxydocosatetraenoate",
    exact=True,
    scope="is",
    within=("fatty acid anion", "docosanoid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("22:4", epoxy=1),
        "a straight 22:4 chain with one epoxy group",
    )
