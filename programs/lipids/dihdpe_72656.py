"""A fatty acid with a straight 22:5 chain with two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:72656",
    "DiHDPE",
    exact=True,
    scope="is",
    within=("docosanoid", "hydroxy polyunsaturated fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("22:5", hydroxy=2),
        "a straight 22:5 chain with two hydroxy groups",
    )
