"""A fatty acid anion with a straight 20:4 chain with two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:131877",
    "dihydroxyicosatetraenoate",
    exact=True,
    scope="is",
    within="hydroxy polyunsaturated fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:4", hydroxy=2),
        "a straight 20:4 chain with two hydroxy groups",
    )
