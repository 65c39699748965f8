"""A fatty acid anion with a straight 22:5 chain with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:133654",
    "hydroxydocosapentaenoate",
    exact=True,
    scope="is",
    within=("docosanoid anion", "hydroxy polyunsaturated fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("22:5", hydroxy=1),
        "a straight 22:5 chain with one hydroxy group",
    )
