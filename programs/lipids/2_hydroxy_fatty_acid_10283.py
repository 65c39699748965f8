"""A fatty acid with an alcoholic or enolic hydroxy group at C-2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:10283",
    "2-hydroxy fatty acid",
    exact=True,
    scope="is",
    within="fatty acid",
    screen="[OH]C(=O)C[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: 2 in chain.positions("hydroxy"),
        "a hydroxy group at C-2",
    )
