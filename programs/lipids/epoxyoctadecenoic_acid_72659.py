"""A fatty acid with a straight 18:1 chain with one epoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:72659",
    "epoxyoctadecenoic acid",
    exact=True,
    scope="is",
    within=("epoxy fatty acid", "monounsaturated fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("18:1", epoxy=1),
        "a straight 18:1 chain with one epoxy group",
    )
