"""A fatty acid anion with a CH2OH group at the far end of its chain and a chain of 6 to 12
carbons.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_band, some_chain


@program(
    "CHEBI:194241",
    "omega-hydroxy-medium-chain fatty acid anion",
    exact=True,
    scope="is",
    within=("omega-hydroxy fatty acid anion", "medium-chain fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.has(chain.length, "[CH2][OX2H1]") and chain_band(chain) == "medium",
        "a CH2OH group at the far end of its chain and a chain of 6 to 12 carbons",
    )
