"""A fatty acid anion with an aldehyde group at the far end of its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:76309",
    "omega-oxo fatty acid anion",
    exact=True,
    scope="is",
    within="oxo fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.has(chain.length, "[CH1]=O"),
        "an aldehyde group at the far end of its chain",
    )
