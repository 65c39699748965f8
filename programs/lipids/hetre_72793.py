"""A fatty acid with a straight 20:3 chain with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:72793",
    "HETrE",
    exact=True,
    scope="is",
    within=("fatty acid 20:3", "hydroxy polyunsaturated fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:3", hydroxy=1),
        "a straight 20:3 chain with one hydroxy group",
    )
