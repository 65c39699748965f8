"""A fatty acid with a straight 22:6 chain with one oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:134542",
    "oxodocosahexaenoic acid",
    exact=True,
    scope="is",
    within=("oxo fatty acid", "docosanoid", "polyunsaturated fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("22:6", oxo=1),
        "a straight 22:6 chain with one oxo group",
    )
