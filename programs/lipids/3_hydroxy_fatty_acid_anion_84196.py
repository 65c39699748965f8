"""A fatty acid anion with a hydroxy group at C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:84196",
    "3-hydroxy fatty acid anion",
    exact=True,
    scope="is",
    within="hydroxy fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: 3 in chain.positions("hydroxy"),
        "a hydroxy group at C-3",
    )
