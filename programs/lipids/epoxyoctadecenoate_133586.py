"""A fatty acid anion with a straight 18:1 chain with one epoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:133586",
    "epoxyoctadecenoate",
    exact=True,
    scope="is",
    within=("long-chain fatty acid anion", "unsaturated fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("18:1", epoxy=1),
        "a straight 18:1 chain with one epoxy group",
    )
