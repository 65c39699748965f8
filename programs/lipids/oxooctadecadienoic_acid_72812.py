"""A fatty acid with a straight 18:2 chain with one oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:72812",
    "oxooctadecadienoic acid",
    exact=True,
    scope="is",
    within=("oxo fatty acid", "polyunsaturated fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("18:2", oxo=1),
        "a straight 18:2 chain with one oxo group",
    )
