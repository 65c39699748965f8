"""A fatty acid with a plain C18 chain with one triple bond and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:36034",
    "octadecynoic acid",
    exact=True,
    scope="is",
    within=(
        "acetylenic fatty acid",
        "monounsaturated fatty acid",
        "straight-chain fatty acid",
        "long-chain fatty acid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.plain and (chain.shorthand, chain.triple_bonds) == ("18:0", 1),
        "a plain C18 chain with one triple bond and no C=C bonds",
    )
