"""A fatty acid with a straight 22:6 chain with one hydroperoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:189831",
    "hydroperoxydocosahexaenoic acid",
    exact=True,
    scope="is",
    within=("docosanoid", "hydroperoxy polyunsaturated fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("22:6", hydroperoxy=1),
        "a straight 22:6 chain with one hydroperoxy group",
    )
