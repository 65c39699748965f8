"""A fatty acid with an alcoholic or enolic hydroxy group at C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:59845",
    "3-hydroxy fatty acid",
    exact=True,
    scope="is",
    within="fatty acid",
    screen="[OH]C(=O)C~C[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: 3 in chain.positions("hydroxy"),
        "a hydroxy group at C-3",
    )
