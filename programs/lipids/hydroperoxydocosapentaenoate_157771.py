"""A fatty acid anion with a straight 22:5 chain with at least one hydroperoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:157771",
    "hydroperoxydocosapentaenoate",
    exact=True,
    scope="is",
    within=("hydroperoxy polyunsaturated fatty acid anion", "docosanoid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.straight
            and chain.shorthand == "22:5"
            and not chain.triple_bonds
            and chain.kinds["hydroperoxy"]
        ),
        "a straight 22:5 chain with at least one hydroperoxy group",
    )
