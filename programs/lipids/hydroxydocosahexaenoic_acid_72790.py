"""A fatty acid with a straight 22:6 chain with just one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:72790",
    "hydroxydocosahexaenoic acid",
    exact=True,
    scope="is",
    within=("docosanoid", "hydroxy polyunsaturated fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.straight
            and chain.shorthand == "22:6"
            and not chain.triple_bonds
            and chain.kinds["hydroxy"] == 1
        ),
        "a straight 22:6 chain with just one hydroxy group",
    )
