"""A fatty acid anion with a CH2OH group at the far end of its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:76307",
    "omega-hydroxy fatty acid anion",
    exact=True,
    scope="is",
    within="hydroxy fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.has(chain.length, "[CH2][OX2H1]"),
        "a CH2OH group at the far end of its chain",
    )
