"""A fatty acid with a straight 20:5 chain with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:72799",
    "HEPE",
    exact=True,
    scope="is",
    within=("hydroxy polyunsaturated fatty acid", "olefinic fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:5", hydroxy=1),
        "a straight 20:5 chain with one hydroxy group",
    )
