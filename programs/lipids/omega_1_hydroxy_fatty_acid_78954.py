"""A fatty acid with a straight chain with a hydroxy group next to its terminal methyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:78954",
    "(omega-1)-hydroxy fatty acid",
    exact=True,
    scope="is",
    within=("fatty acid", "hydroxy monocarboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.straight
            and not chain.kinds["acyloxy"]
            and chain.has(chain.length - 1, "[CH1]([CH3])[OX2H1]")
        ),
        "a straight, unesterified chain with a hydroxy group next to its terminal methyl group",
    )
