"""A fatty acid anion with a CH2OH group at the far end of its chain and a chain of 13 to 22
carbons.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_band, some_chain


@program(
    "CHEBI:140992",
    "omega-hydroxy-long-chain fatty acid anion",
    exact=True,
    scope="is",
    within=("omega-hydroxy fatty acid anion", "long-chain fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.has(chain.length, "[CH2][OX2H1]") and chain_band(chain) == "long",
        "a CH2OH group at the far end of its chain and a chain of 13 to 22 carbons",
    )
