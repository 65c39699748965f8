"""A fatty acid anion with a straight 22:6 chain with two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:136528",
    "dihydroxydocosahexaenoate",
    exact=True,
    scope="is",
    within=("docosanoid anion", "hydroxy polyunsaturated fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("22:6", hydroxy=2),
        "a straight 22:6 chain with two hydroxy groups",
    )
