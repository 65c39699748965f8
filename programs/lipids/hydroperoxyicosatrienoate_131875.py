"""A fatty acid anion with a straight 20:3 chain with just one hydroperoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:131875",
    "hydroperoxyicosatrienoate",
    exact=True,
    scope="is",
    within=("hydroperoxy polyunsaturated fatty acid anion", "long-chain fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.straight
            and chain.shorthand == "20:3"
            and not chain.triple_bonds
            and chain.kinds["hydroperoxy"] == 1
        ),
        "a straight 20:3 chain with just one hydroperoxy group",
    )
