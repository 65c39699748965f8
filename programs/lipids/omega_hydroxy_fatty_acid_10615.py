"""A fatty acid with an unbranched chain with a CH2OH group at its far end."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:10615",
    "omega-hydroxy fatty acid",
    exact=True,
    scope="is",
    within=("fatty acid", "hydroxy monocarboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            not chain.branches and not chain.carbocyclic and chain.has(chain.length, "[CH2][OX2H1]")
        ),
        "an unbranched chain with a CH2OH group at its far end",
    )
