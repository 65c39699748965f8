"""A fatty acid with a straight 20:3 chain with one hydroperoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:136627",
    "hydroperoxyicosatrienoic acid",
    exact=True,
    scope="is",
    within=(
        "hydroperoxy polyunsaturated fatty acid",
        "trienoic fatty acid",
        "long-chain fatty acid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:3", hydroperoxy=1),
        "a straight 20:3 chain with one hydroperoxy group",
    )
